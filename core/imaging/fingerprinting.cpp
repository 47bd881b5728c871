#include "core/imaging/fingerprinting.h"

#include "core/base/error.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>
#include <QTimeZone>

#include <libexif/exif-loader.h>

namespace boxwright {
namespace {

std::optional<std::int64_t> timeTaken(const std::filesystem::path& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    // An EXIF block holds 64 kB at most, and comes first or second.
    QByteArray head = file.read(1 << 17);
    const std::unique_ptr<ExifLoader, decltype(&exif_loader_unref)> loader(exif_loader_new(),
                                                                           exif_loader_unref);
    exif_loader_write(loader.get(), reinterpret_cast<unsigned char*>(head.data()), head.size());
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(exif_loader_get_data(loader.get()),
                                                                     exif_data_unref);
    ExifEntry* entry =
        data ? exif_content_get_entry(data->ifd[EXIF_IFD_EXIF], EXIF_TAG_DATE_TIME_ORIGINAL) : nullptr;
    if (entry == nullptr) {
        return std::nullopt;
    }
    std::array<char, 32> buffer{};
    const QString text = QString::fromLatin1(exif_entry_get_value(entry, buffer.data(), buffer.size()));
    const QDateTime time = QDateTime::fromString(text + " +00:00", "yyyy:MM:dd HH:mm:ss ttt");
    return time.isValid() ? std::optional(time.toMSecsSinceEpoch()) : std::nullopt;
}

} // namespace

ContentHash hashOf(const std::filesystem::path& path) {
    // Opening a named pipe would wait for ever.
    if (!QFileInfo(path).isFile()) {
        throw Error(ErrorCode::FileMissing, {toUtf8(path)});
    }
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!file.open(QIODevice::ReadOnly) || !hash.addData(&file)) {
        throw Error(ErrorCode::FileUnreadable, {toUtf8(path), file.errorString().toStdString()});
    }
    ContentHash result{};
    std::ranges::copy(hash.resultView(), result.begin());
    return result;
}

Fingerprint fingerprintOf(const std::filesystem::path& path) {
    // Before the content, so that a write meanwhile makes the fingerprint look old.
    const QFileInfo info(path);
    Fingerprint print{.bytes = info.size(),
                      .modified = info.lastModified(QTimeZone::UTC).toMSecsSinceEpoch()};
    print.hash = hashOf(path);
    print.taken = timeTaken(path);
    return print;
}

} // namespace boxwright
