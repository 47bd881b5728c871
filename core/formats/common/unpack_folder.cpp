#include "core/formats/common/unpack_folder.h"

#include "core/base/error.h"
#include "core/formats/common/file_search.h"
#include "core/formats/common/layout.h"
#include "core/formats/common/text.h"

#include <QDir>
#include <QLocale>
#include <QLockFile>
#include <QStorageInfo>
#include <QTemporaryDir>

namespace boxwright::formats {
namespace {

const QString unfinishedPrefix = QStringLiteral(".unpacking-");

/// Held while its folder is being filled. It goes stale only when its process is gone.
class FillingLock : public QLockFile {
public:
    explicit FillingLock(const QString& folder) : QLockFile(folder + "/lock") { setStaleLockTime(0); }
};

/// Removes what killed processes left half unpacked.
void sweep(const QString& folder) {
    for (const QString& path : listFolder(folder).passedOver) {
        if (nameOf(path).startsWith(unfinishedPrefix) && FillingLock(path).tryLock()) {
            QDir(path).removeRecursively();
        }
    }
}

QString prefixOf(const QString& origin) {
    // Even at four bytes a letter, this leaves room for the digest in a name of 255 bytes.
    constexpr qsizetype longestStem = 60;
    const QList<uint> letters = stemOf(origin).toUcs4().mid(0, longestStem);
    const std::u32string stem(letters.begin(), letters.end());
    return QString::fromStdU32String(stem) + '-';
}

} // namespace

UnpackFolder::UnpackFolder(const QString& path)
    : path_(path.isEmpty() ? path : QDir::cleanPath(QDir(path).absolutePath())) {
    for (QString folder = path_; !folder.isEmpty() && !QFileInfo::exists(folder); folder = folderOf(folder)) {
        absentParents_ << folder;
    }
    if (!path_.isEmpty()) {
        sweep(path_);
    }
}

UnpackFolder::~UnpackFolder() {
    for (const QString& folder : std::as_const(made_)) {
        QDir(folder).removeRecursively();
    }
    for (const QString& folder : std::as_const(absentParents_)) {
        QDir().rmdir(folder);
    }
}

QString UnpackFolder::provide(const QString& origin, const QByteArray& digest,
                              const std::function<void(const QString& folder)>& fill) {
    requirePath(origin);
    constexpr qsizetype digits = 12;
    QString folder = path_ + '/' + prefixOf(origin) + QString::fromLatin1(digest.toHex().left(digits));
    if (QFileInfo(folder).isDir()) {
        return folder;
    }
    const auto cannotMake = [&] { return Failure(Formats::tr("The folder %1 cannot be made.").arg(folder)); };
    if (!QDir().mkpath(path_)) {
        throw cannotMake();
    }
    const QTemporaryDir hidden(path_ + '/' + unfinishedPrefix + "XXXXXX");
    FillingLock lock(hidden.path());
    // One level down, because a temporary folder is private to its owner.
    const QString filling = hidden.filePath("content");
    if (!hidden.isValid() || !lock.tryLock() || !QDir().mkdir(filling)) {
        throw cannotMake();
    }
    fill(filling);
    if (QDir().rename(filling, folder)) {
        made_ << folder;
    } else if (!QFileInfo(folder).isDir()) {
        throw cannotMake();
    }
    return folder;
}

bool UnpackFolder::mayHold(const QString& origin) const {
    const QString prefix = prefixOf(origin);
    return !path_.isEmpty() &&
           std::ranges::any_of(QDir(path_).entryList(QDir::Dirs | QDir::Hidden),
                               [&](const QString& name) { return name.startsWith(prefix); });
}

void UnpackFolder::requireRoom(const QString& origin, qint64 bytes) const {
    requirePath(origin);
    const qint64 room =
        QStorageInfo(absentParents_.isEmpty() ? path_ : folderOf(absentParents_.last())).bytesAvailable();
    if (room >= 0 && bytes > room) {
        throw Failure(
            Formats::tr("%1 unpacks to %2, but the disk of %3 has only %4 free.")
                .arg(origin, QLocale().formattedDataSize(bytes), path_, QLocale().formattedDataSize(room)));
    }
}

QStringList UnpackFolder::keep() {
    absentParents_.clear();
    return std::exchange(made_, {});
}

void UnpackFolder::requirePath(const QString& origin) const {
    if (path_.isEmpty()) {
        throw Failure(Formats::tr("%1 must be unpacked, but no folder was given for that.").arg(origin));
    }
}

} // namespace boxwright::formats
