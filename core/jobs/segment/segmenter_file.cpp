#include "core/jobs/segment/segmenter_file.h"

#include "core/hub/hub.h"
#include "core/jobs/files.h"
#include "core/jobs/segment/segmenting.h"
#include "core/jobs/train/starting_point.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace boxwright {

namespace {

struct SegmenterFile {
    Q_DECLARE_TR_FUNCTIONS(SegmenterFile)
};

QString installedFile() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/boxwright/sam2.1-hiera-tiny.safetensors";
}

} // namespace

QString segmenterFile() {
    return QFile::exists(installedFile()) ? installedFile() : hub::cachedWeights(segmenterId);
}

QString fetchSegmenterFile(const std::stop_token& stop, const OnProgress& onProgress) {
    try {
        const QString file = segmenterFile();
        return file.isEmpty() ? hub::fetchWeights(segmenterId, stop, forHub(onProgress)) : file;
    } catch (const Failure& failure) {
        throw Failure(
            SegmenterFile::tr(
                "%1 You can get its model.safetensors (%2 MB) on another computer, and save that as %3.")
                .arg(QString::fromUtf8(failure.what()), QString::number(segmenterMegabytes),
                     QDir::toNativeSeparators(installedFile())));
    }
}

QString installSegmenterFile(const QString& path) {
    Segmenting::loader()(toPath(path), Device());
    QFile file(path);
    const uchar* bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (bytes == nullptr) {
        throw Error(ErrorCode::FileUnreadable, {path.toStdString(), file.errorString().toStdString()});
    }
    makeFolder(QFileInfo(installedFile()).path());
    saveFile(installedFile(), QByteArrayView(bytes, file.size()));
    return installedFile();
}

} // namespace boxwright
