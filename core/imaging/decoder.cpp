#include "core/imaging/decoder.h"

#include "core/base/error.h"
#include "core/base/letterbox.h"
#include "core/imaging/heif_file.h"
#include "core/imaging/leveling.h"
#include "core/imaging/open_image.h"
#include "core/imaging/tiff_layout.h"
#include "core/pixels/pixels.h"

#include <QSaveFile>
#include <QtEndian>

#include <opencv2/core/utils/logger.hpp>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include <map>

namespace boxwright {
namespace {

/// libjpeg can decode at a half, a quarter or an eighth of the size for a fraction of the work.
struct Reduction {
    int divisor = 1;
    int flag = 0;

    [[nodiscard]] int appliedTo(int length) const { return (length + divisor - 1) / divisor; }
    [[nodiscard]] Size appliedTo(Size size) const { return {appliedTo(size.width), appliedTo(size.height)}; }

    /// A reduced image's last pixel may reach past the edge, which moves the picture against its boxes.
    [[nodiscard]] bool suits(int full, int target) const {
        constexpr double maxDrift = 0.25;
        const double overhang = appliedTo(full) * divisor - full;
        return full / divisor >= target && overhang * target / full <= maxDrift;
    }
};

Reduction maxReduction(Size full, Size target) {
    for (const Reduction reduction :
         {Reduction{8, cv::IMREAD_REDUCED_GRAYSCALE_8}, Reduction{4, cv::IMREAD_REDUCED_GRAYSCALE_4},
          Reduction{2, cv::IMREAD_REDUCED_GRAYSCALE_2}}) {
        if (reduction.suits(full.width, target.width) && reduction.suits(full.height, target.height)) {
            return reduction;
        }
    }
    return {};
}

cv::_InputArray bufferOf(const QByteArray& bytes) {
    return {reinterpret_cast<const uchar*>(bytes.constData()), static_cast<int>(bytes.size())};
}

/// OpenCV allocates what a chunk claims to hold before it reads any of it.
bool hasOverlongChunk(const QByteArray& png) {
    constexpr qsizetype signature = 8;
    constexpr qsizetype header = 8;
    constexpr qsizetype checksum = 4;
    for (qsizetype at = signature; at + header <= png.size() && png.sliced(at + 4, 4) != "IEND";) {
        at += header + qFromBigEndian<quint32>(png.constData() + at) + checksum;
        if (at > png.size()) {
            return true;
        }
    }
    return false;
}

/// Grey or BGR at the file's depth; empty on failure.
cv::Mat decodeBytes(const QByteArray& bytes, Reduction reduction = {}) {
    if (bytes.startsWith("\x89PNG") && hasOverlongChunk(bytes)) {
        return {};
    }
    return cv::imdecode(bufferOf(bytes), cv::IMREAD_ANYCOLOR | cv::IMREAD_ANYDEPTH |
                                             cv::IMREAD_IGNORE_ORIENTATION | reduction.flag);
}

/// Accepts a file that lacks its end marker, but not one that lacks part of the picture.
cv::Mat decodeJpeg(QByteArray bytes, Reduction reduction) {
    // A sequential JPEG needs no marker, only a few bytes for libjpeg to read ahead into.
    constexpr int readAhead = 8;
    if (cv::Mat pixels = decodeBytes(bytes.append(readAhead, '\0'), reduction); !pixels.empty()) {
        return pixels;
    }
    // A progressive one needs the marker. Given that, libjpeg paints whatever is missing mid-grey.
    bytes.chop(readAhead);
    const cv::Mat pixels = decodeBytes(bytes.append("\xff\xd9"), reduction);
    const auto isMidGrey = [](uchar value) { return value == 128; };
    return pixels.empty() || std::all_of(pixels.dataend - pixels.channels(), pixels.dataend, isMidGrey)
               ? cv::Mat()
               : pixels;
}

void turnUpright(cv::Mat& pixels, Orientation orientation) {
    if (orientation.testFlag(QImageIOHandler::TransformationMirror)) {
        cv::flip(pixels, pixels, 1);
    }
    if (orientation.testFlag(QImageIOHandler::TransformationFlip)) {
        cv::flip(pixels, pixels, 0);
    }
    if (orientation.testFlag(QImageIOHandler::TransformationRotate90)) {
        cv::Mat rotated;
        cv::rotate(pixels, rotated, cv::ROTATE_90_CLOCKWISE);
        pixels = rotated;
    }
}

/// What is left to turn after decoding the bytes. OpenCV obeys a TIFF's orientation even when told not to,
/// and then mirrors each tile where it lies, so that is taken out of them where it can be.
Orientation takeOrientation(const OpenImage& file, QByteArray& bytes) {
    return file.format() == OpenImage::Format::Tiff && !resetTiffOrientation(bytes) ? Orientation()
                                                                                    : file.orientation();
}

struct StoredPixels {
    /// Grey or BGR at the file's depth; empty on failure.
    cv::Mat pixels;
    Orientation pending;
};

StoredPixels decodeStored(OpenImage& file, Reduction reduction = {}) {
    if (file.format() == OpenImage::Format::Heif) {
        return {HeifFile(file.nativePath()).decode()};
    }
    QByteArray bytes = file.readAll();
    const Orientation pending = takeOrientation(file, bytes);
    return {file.format() == OpenImage::Format::Jpeg ? decodeJpeg(std::move(bytes), reduction)
                                                     : decodeBytes(bytes),
            pending};
}

/// Turns what OpenCV throws into an Error.
template <class Work>
auto reportingFaultsOf(const std::filesystem::path& path, const Work& work) {
    try {
        return work();
    } catch (const cv::Exception& exception) {
        throw exception.code == cv::Error::StsNoMem ? Error(ErrorCode::OutOfMemory)
                                                    : Error(ErrorCode::ImageBroken, {toUtf8(path)});
    } catch (const std::bad_alloc&) {
        throw Error(ErrorCode::OutOfMemory);
    }
}

/// The upright image at `target`, or nothing when the pixels are broken.
std::optional<Image> decodeAt(OpenImage& file, Size target, const LevelRule& levels) {
    const bool isJpeg = file.format() == OpenImage::Format::Jpeg;
    const Reduction reduction = isJpeg ? maxReduction(file.uprightSize(), target) : Reduction{};
    auto [pixels, pending] = decodeStored(file, reduction);
    if (turned(sizeOf(pixels), pending) != reduction.appliedTo(file.uprightSize())) {
        return std::nullopt;
    }
    reduceTo8Bits(pixels, levels);
    if (const Size stored = turned(target, pending); stored != sizeOf(pixels)) {
        cv::resize(pixels, pixels, {stored.width, stored.height}, 0, 0, cv::INTER_AREA);
    }
    turnUpright(pixels, pending);

    Image image = Image::blank(target);
    cv::cvtColor(pixels, viewOf(image.pixels, target),
                 pixels.channels() == 1 ? cv::COLOR_GRAY2RGB : cv::COLOR_BGR2RGB);
    return image;
}

std::optional<std::vector<std::uint8_t>> encode(const Image& image, const char* extension,
                                                const std::vector<int>& settings) {
    cv::Mat bgr;
    cv::cvtColor(viewOf(image), bgr, cv::COLOR_RGB2BGR);
    std::vector<uchar> bytes;
    return cv::imencode(extension, bgr, bytes, settings) ? std::optional(std::move(bytes)) : std::nullopt;
}

/// Ultralytics takes a TIFF's channels as they are, and fails unless there are three.
bool readsAlikeElsewhere(const OpenImage& file) {
    return file.orientation() == Orientation() && file.format() != OpenImage::Format::Heif &&
           !file.isDeep() &&
           (file.format() != OpenImage::Format::Tiff ||
            readTiffLayout(file.nativePath()).samplesPerPixel == Image::channels);
}

} // namespace

Size readImageSize(const std::filesystem::path& path) {
    return OpenImage(path).uprightSize();
}

int countPages(const std::filesystem::path& path) {
    constexpr int mostPages = 100'000;
    const OpenImage file(path);
    return std::max(1, file.format() == OpenImage::Format::Tiff
                           ? readTiffLayout(file.nativePath(), mostPages).pages
                       : file.format() == OpenImage::Format::Heif ? HeifFile(file.nativePath()).imageCount()
                                                                  : 1);
}

DecodedImage decodeImage(const std::filesystem::path& path, std::optional<Size> fitWithin,
                         const LevelRule& levels) {
    OpenImage file(path);
    const Size full = file.uprightSize();
    const bool shrinks = fitWithin && (full.width > fitWithin->width || full.height > fitWithin->height);
    std::optional<Image> image = reportingFaultsOf(path, [&] {
        return decodeAt(file, shrinks ? Letterbox(full, *fitWithin).scaledSize() : full, levels);
    });
    if (!image) {
        throw Error(ErrorCode::ImageBroken, {toUtf8(path)});
    }
    return {std::move(*image), full};
}

std::optional<Levels> measureLevels(std::span<const std::filesystem::path> paths) {
    constexpr int enoughImages = 48;
    constexpr double enoughPixels = 3e8;
    std::vector<std::vector<double>> values;
    double pixelsRead = 0;
    int imagesRead = 0;
    for (const std::filesystem::path& path : paths) {
        try {
            if (OpenImage file(path); file.isDeep()) {
                reportingFaultsOf(path, [&] {
                    const cv::Mat pixels = decodeStored(file).pixels;
                    sampleValues(pixels, values.emplace_back());
                });
                pixelsRead += Box::covering(file.uprightSize()).area();
                ++imagesRead;
            }
        } catch (const Error&) {
            continue;
        }
        if (imagesRead == enoughImages || pixelsRead > enoughPixels) {
            break;
        }
    }
    return values.empty() ? std::nullopt : std::optional(commonLevels(values));
}

void requireSize(const std::filesystem::path& path, Size now, Size labelledAt) {
    const auto text = [](Size size) {
        return std::to_string(size.width) + "×" + std::to_string(size.height);
    };
    if (now != labelledAt) {
        throw Error(ErrorCode::ImageResized, {toUtf8(path), text(now), text(labelledAt)});
    }
}

std::optional<std::vector<std::uint8_t>> encodeAsSeen(const std::filesystem::path& path,
                                                      const LevelRule& levels) {
    const OpenImage file(path);
    if (readsAlikeElsewhere(file)) {
        return std::nullopt;
    }
    using enum OpenImage::Format;
    // A WebP quality above 100 is lossless.
    static const std::map<OpenImage::Format, std::pair<const char*, std::vector<int>>> encodings{
        {Jpeg, {".jpg", {cv::IMWRITE_JPEG_QUALITY, 97}}},
        {Heif, {".jpg", {cv::IMWRITE_JPEG_QUALITY, 97}}},
        {Png, {".png", {}}},
        {Webp, {".webp", {cv::IMWRITE_WEBP_QUALITY, 101}}},
        {Tiff, {".tiff", {}}}};
    const auto& [extension, settings] = encodings.at(file.format());
    return reportingFaultsOf(
        path, [&] { return encode(decodeImage(path, std::nullopt, levels).image, extension, settings); });
}

std::optional<std::vector<std::uint8_t>> encodeJpeg(const Image& image) {
    return encode(image, ".jpg", {cv::IMWRITE_JPEG_QUALITY, 92});
}

void writeJpeg(const std::filesystem::path& path, const Image& image) {
    const auto bytes = encodeJpeg(image);
    if (!bytes) {
        throw Error(ErrorCode::FileUnwritable,
                    {toUtf8(path), std::make_error_code(std::errc::file_too_large).message()});
    }
    QSaveFile file(QString::fromStdU16String(path.u16string()));
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(reinterpret_cast<const char*>(bytes->data()), std::ssize(*bytes)) < 0 || !file.commit()) {
        throw Error(ErrorCode::FileUnwritable, {toUtf8(path), file.errorString().toStdString()});
    }
}

void useOneImagingThread() {
    cv::setNumThreads(1);
    cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
}

} // namespace boxwright
