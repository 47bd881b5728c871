#include "core/jobs/files.h"

#include "core/imaging/decoder.h"
#include "core/jobs/job.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>
#include <QSaveFile>
#include <QTimeZone>

namespace boxwright {
namespace {

Error unwritable(const QFileDevice& file) {
    return Error(ErrorCode::FileUnwritable,
                 {file.fileName().toStdString(), file.errorString().toStdString()});
}

} // namespace

void saveFile(const QString& path, QByteArrayView bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), bytes.size()) < 0 || !file.commit()) {
        throw unwritable(file);
    }
}

void writeNewFile(const QString& path, QByteArrayView bytes) {
    QFile file(path);
    if (!file.open(QIODevice::NewOnly) || file.write(bytes.data(), bytes.size()) < 0 || !file.flush()) {
        throw unwritable(file);
    }
}

QDir makeFolder(const QString& path) {
    if (!QDir().mkpath(path)) {
        throw Failure(QCoreApplication::translate("Files", "Cannot create the folder %1.")
                          .arg(QDir::toNativeSeparators(path)));
    }
    return {path};
}

std::expected<Size, QString> probeImage(const QString& path) {
    try {
        return readImageSize(toPath(path));
    } catch (const Error& error) {
        return std::unexpected(problemFrom(error).message);
    }
}

QString commonFolder(const QStringList& paths) {
    QString folder = QFileInfo(paths.value(0)).path();
    for (const QString& path : paths) {
        // On Windows, paths on different drives share not even the root.
        while (!path.startsWith(folder + '/') && !QDir(folder).isRoot()) {
            folder = QFileInfo(folder).path();
        }
    }
    return folder;
}

int sharedEnding(const QString& a, const QString& b) {
    const QStringList first = a.split('/');
    const QStringList second = b.split('/');
    return static_cast<int>(
        std::mismatch(first.rbegin(), first.rend(), second.rbegin(), second.rend()).first - first.rbegin());
}

std::optional<std::int64_t> fileStampOf(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile()) {
        return std::nullopt;
    }
    return static_cast<std::int64_t>(qHashMulti(0, file.size(),
                                                file.lastModified(QTimeZone::UTC).toMSecsSinceEpoch(),
                                                file.metadataChangeTime(QTimeZone::UTC).toMSecsSinceEpoch()));
}

} // namespace boxwright
