#include "core/imaging/open_image.h"

#include "core/base/error.h"
#include "core/imaging/decoder.h"
#include "core/imaging/heif_file.h"
#include "core/imaging/tiff_layout.h"

#include <QImageReader>

#include <array>
#include <limits>

namespace boxwright {

OpenImage::OpenImage(const std::filesystem::path& path) : name_(toUtf8(path)), file_(path) {
    open(path);
    readHeader();
}

QByteArray OpenImage::readAll() {
    // OpenCV counts a buffer's bytes in an int, and the decoder may add a few.
    if (file_.size() > std::numeric_limits<int>::max() - 1024) {
        throw Error(ErrorCode::FileUnreadable,
                    {name_, std::make_error_code(std::errc::file_too_large).message()});
    }
    file_.seek(0);
    QByteArray bytes = file_.readAll();
    if (file_.error() != QFile::NoError) {
        throw Error(ErrorCode::FileUnreadable, {name_, file_.errorString().toStdString()});
    }
    return bytes;
}

void OpenImage::open(const std::filesystem::path& path) {
    std::error_code failure;
    const std::filesystem::file_type type = std::filesystem::status(path, failure).type();
    if (type == std::filesystem::file_type::not_found) {
        throw Error(ErrorCode::FileMissing, {name_});
    }
    // Opening a named pipe would wait for ever.
    if (!failure && type != std::filesystem::file_type::regular) {
        throw Error(ErrorCode::ImageBroken, {name_});
    }
    if (!file_.open(QIODevice::ReadOnly)) {
        throw Error(ErrorCode::FileUnreadable, {name_, file_.errorString().toStdString()});
    }
}

bool OpenImage::isDeep() const {
    return isDeepPng_ || (format_ == Format::Tiff && readTiffLayout(nativePath()).bitsPerSample > 8);
}

void OpenImage::readHeader() {
    const Size stored = readStoredSize();
    if (stored.width <= 0 || stored.height <= 0) {
        throw Error(ErrorCode::ImageBroken, {name_});
    }
    if (qint64{stored.width} * stored.height > qint64{maxMegapixels} * 1'000'000) {
        throw Error(ErrorCode::ImageTooLarge, {name_, std::to_string(maxMegapixels)});
    }
    uprightSize_ = turned(stored, orientation_);
}

/// Also finds the format and the orientation.
Size OpenImage::readStoredSize() {
    struct Known {
        const char* start;
        const char* name;
        Format format;
    };
    // Left to itself, Qt would ask each of its plugins about every file.
    static constexpr std::array<Known, 6> formats{{{"\xff\xd8", "jpeg", Format::Jpeg},
                                                   {"\x89PNG", "png", Format::Png},
                                                   {"RIFF", "webp", Format::Webp},
                                                   {"BM", "bmp", Format::Bmp},
                                                   {"II", "tiff", Format::Tiff},
                                                   {"MM", "tiff", Format::Tiff}}};
    constexpr int bitDepthInPng = 24;
    const QByteArray start = file_.peek(bitDepthInPng + 1);
    if (start.mid(4, 4) == "ftyp") {
        format_ = Format::Heif;
        return HeifFile(nativePath()).size();
    }
    const auto known =
        std::ranges::find_if(formats, [&](const Known& one) { return start.startsWith(one.start); });
    if (known == formats.end()) {
        return {};
    }
    format_ = known->format;
    QImageReader reader(&file_, known->name);
    reader.setAutoDetectImageFormat(false);
    const QSize stored = reader.size();
    if (format_ == Format::Jpeg) {
        orientation_ = readJpegOrientation(file_);
    } else if (format_ == Format::Png) {
        isDeepPng_ = start.mid(bitDepthInPng) == "\x10";
        orientation_ = readPngOrientation(file_);
    } else if (format_ == Format::Webp) {
        orientation_ = readWebpOrientation(file_);
    } else {
        orientation_ = reader.transformation();
    }
    return {stored.width(), stored.height()};
}

} // namespace boxwright
