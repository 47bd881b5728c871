#include "core/base/letterbox.h"
#include "core/imaging/decoder.h"
#include "core/pixels/letterboxing.h"
#include "tests/core/imaging/pictures.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QImageWriter>
#include <QPainter>
#include <QtEndian>

#include <libheif/heif.h>
#include <opencv2/imgcodecs.hpp>
#include <sys/resource.h>

#include <future>
#include <map>

using namespace boxwright;
using namespace boxwright::test;

namespace {

/// No two of its eight orientations look alike.
QImage lopsided(Size size = {96, 64}) {
    const double x = size.width / 6.0;
    const double y = size.height / 4.0;
    return paintedObjects(
        size, {{{0, 0, 3 * x, 2 * y}, 0}, {{3 * x, 0, 6 * x, y}, 1}, {{0, 3 * y, 2 * x, 4 * y}, 2}});
}

QByteArray encode(const QImage& image, const QByteArray& format,
                  const std::function<void(QImageWriter&)>& configure = {}) {
    QBuffer buffer;
    QImageWriter writer(&buffer, format);
    writer.setQuality(100);
    if (configure) {
        configure(writer);
    }
    if (!writer.write(image)) {
        throw std::runtime_error(writer.errorString().toStdString());
    }
    return buffer.data();
}

QByteArray encodeWithExif(const QImage& image, const QByteArray& format, QByteArray exif) {
    QImage bgr = image.convertedTo(QImage::Format_BGR888);
    const cv::Mat pixels(bgr.height(), bgr.width(), CV_8UC3, bgr.bits(), bgr.bytesPerLine());
    const std::vector metadata{cv::Mat(1, exif.size(), CV_8U, exif.data())};
    std::vector<uchar> bytes;
    cv::imencodeWithMetadata("." + format.toStdString(), pixels, {cv::IMAGE_METADATA_EXIF}, metadata, bytes);
    return QByteArrayView(bytes).toByteArray();
}

/// Odd orientations are written big-endian, even ones little-endian.
QByteArray exifFor(int orientation) {
    const QString hex = orientation % 2 == 1
                            ? "4d4d002a 00000008 0001 0112 0003 00000001 000%1 0000 00000000"
                            : "49492a00 08000000 0100 1201 0300 01000000 0%100 0000 00000000";
    return QByteArray::fromHex(hex.toLatin1().replace("%1", QByteArray::number(orientation)));
}

/// A big-endian TIFF of 32-pixel tiles, which neither Qt nor OpenCV can write.
QByteArray encodeTiled(const QImage& image, int orientation) {
    constexpr int side = 32;
    constexpr int tileBytes = side * side * Image::channels;
    const int columns = image.width() / side;
    const int tiles = columns * (image.height() / side);
    const int tables = 8 + tiles * tileBytes;

    QByteArray tiff;
    QDataStream out(&tiff, QIODevice::WriteOnly);
    out << 0x4d4d002a << tables + 8 * tiles;
    for (int tile = 0; tile < tiles; ++tile) {
        const QImage pixels = image.copy(tile % columns * side, tile / columns * side, side, side)
                                  .convertedTo(QImage::Format_RGB888);
        out.writeRawData(reinterpret_cast<const char*>(pixels.bits()), tileBytes);
    }
    for (int entry = 0; entry < 2 * tiles; ++entry) {
        out << (entry < tiles ? 8 + entry * tileBytes : tileBytes);
    }
    // Size, bits, RGB, orientation, channels and tile size; then the tables of tile offsets and lengths.
    const std::map<quint16, quint16> shorts{{256, image.width()},
                                            {257, image.height()},
                                            {258, 8},
                                            {262, 2},
                                            {274, orientation},
                                            {277, 3},
                                            {322, side},
                                            {323, side}};
    out << static_cast<quint16>(shorts.size() + 2);
    for (const auto& [tag, value] : shorts) {
        out << tag << quint16{3} << 1 << value << quint16{0};
    }
    out << quint16{324} << quint16{4} << tiles << tables << quint16{325} << quint16{4} << tiles
        << tables + 4 * tiles << 0;
    return tiff;
}

QByteArray encodeOriented(const QImage& stored, const QByteArray& format, int orientation) {
    if (format == "tiled tiff") {
        return encodeTiled(stored, orientation);
    }
    if (format != "tiff") {
        return encodeWithExif(stored, format, exifFor(orientation));
    }
    const QByteArray entry = QByteArray::fromHex("1201 0300 01000000");
    return encode(stored, format).replace(entry + '\1', entry + static_cast<char>(orientation));
}

/// The EXIF standard's table: where the stored first row and first column belong.
QImage upright(const QImage& stored, int orientation) {
    const std::array<QTransform, 8> transforms{{{1, 0, 0, 1, 0, 0},
                                                {-1, 0, 0, 1, 0, 0},
                                                {-1, 0, 0, -1, 0, 0},
                                                {1, 0, 0, -1, 0, 0},
                                                {0, 1, 1, 0, 0, 0},
                                                {0, 1, -1, 0, 0, 0},
                                                {0, -1, -1, 0, 0, 0},
                                                {0, -1, 1, 0, 0, 0}}};
    return stored.transformed(transforms.at(orientation - 1));
}

/// With the rotation of EXIF orientation 6, as a phone saves it.
void writeTurnedHeif(const QImage& stored, heif_compression_format format,
                     const std::filesystem::path& path) {
    heif_image* image = nullptr;
    heif_image_create(stored.width(), stored.height(), heif_colorspace_RGB, heif_chroma_interleaved_RGB,
                      &image);
    heif_image_add_plane(image, heif_channel_interleaved, stored.width(), stored.height(), 8);
    int stride = 0;
    uchar* pixels = heif_image_get_plane(image, heif_channel_interleaved, &stride);
    QImage view(pixels, stored.width(), stored.height(), stride, QImage::Format_RGB888);
    QPainter(&view).drawImage(0, 0, stored);

    heif_context* context = heif_context_alloc();
    heif_encoder* encoder = nullptr;
    heif_context_get_encoder_for_format(context, format, &encoder);
    heif_encoder_set_lossy_quality(encoder, 90);
    heif_encoding_options* options = heif_encoding_options_alloc();
    options->image_orientation = heif_orientation_rotate_90_cw;
    heif_context_encode_image(context, image, encoder, options, nullptr);
    heif_context_write_to_file(context, path.c_str());
    heif_encoding_options_free(options);
    heif_encoder_release(encoder);
    heif_context_free(context);
    heif_image_release(image);
}

QByteArray pngDeclaring(quint32 width, quint32 height) {
    QByteArray png = encode(lopsided(), "png");
    qToBigEndian(width, png.data() + 16);
    qToBigEndian(height, png.data() + 20);
    quint32 crc = ~0U;
    for (const char byte : png.sliced(12, 17)) {
        crc ^= static_cast<uchar>(byte);
        for (int bit = 0; bit < 8; ++bit) {
            crc = (crc >> 1U) ^ ((crc & 1U) * 0xedb88320U);
        }
    }
    qToBigEndian(~crc, png.data() + 29);
    return png;
}

} // namespace

class DecoderTest : public QObject {
    Q_OBJECT

    /// Neither ASCII nor a hint at the format.
    std::filesystem::path write(const QByteArray& content) {
        scratch_.write("größe 写真/снимок.jpg", content);
        return scratch_.filesystemPath("größe 写真/снимок.jpg");
    }
    QImage decode(const QByteArray& content) { return toQImage(decodeImage(write(content)).image); }

    Scratch scratch_;

private Q_SLOTS:
    void initTestCase() { useOneImagingThread(); }

    void appliesOrientation_data() {
        QTest::addColumn<QByteArray>("format");
        QTest::addColumn<int>("orientation");
        for (const char* format : {"jpeg", "png", "webp", "tiff", "tiled tiff"}) {
            for (int orientation = 1; orientation <= 8; ++orientation) {
                QTest::addRow("%s %d", format, orientation) << QByteArray(format) << orientation;
            }
        }
    }
    void appliesOrientation() {
        QFETCH(QByteArray, format);
        QFETCH(int, orientation);
        const QImage expected = upright(lopsided(), orientation);
        const auto path = write(encodeOriented(lopsided(), format, orientation));
        QCOMPARE(readImageSize(path), (Size{expected.width(), expected.height()}));
        QCOMPARE(decodeImage(path).fullSize, readImageSize(path));
        QCOMPARE_LT(meanDifference(toQImage(decodeImage(path).image), expected), 3);

        const QImage half = toQImage(decodeImage(path, Size{48, 48}).image);
        QCOMPARE_LT(meanDifference(half, expected.scaled(expected.size() / 2)), 3);

        // Qt ignores the orientation here, as many tools do.
        const auto copy = encodeAsSeen(path);
        QCOMPARE(copy.has_value(), orientation != 1);
        if (copy) {
            QCOMPARE_LT(meanDifference(QImage::fromData(QByteArrayView(*copy)), expected), 3);
            QCOMPARE_LT(meanDifference(decode(QByteArrayView(*copy).toByteArray()), expected), 3);
        }
    }

    void orientsRealPhotos() {
        SKIP_WITHOUT_REAL_DATA();
        const auto photo = [](int orientation) -> std::filesystem::path {
            return realData(QString("formats/exif/Landscape_%1.jpg").arg(orientation)).toStdU16String();
        };
        const DecodedImage first = decodeImage(photo(1), Size{200, 200});
        for (int orientation = 2; orientation <= 8; ++orientation) {
            QCOMPARE(readImageSize(photo(orientation)), first.fullSize);
            const Image image = decodeImage(photo(orientation), Size{200, 200}).image;
            QCOMPARE_LT(meanDifference(toQImage(image), toQImage(first.image)), 4);
        }
    }

    void takesDamagedExifAsUpright() {
        for (const QByteArray& exif :
             {exifFor(9), exifFor(6).first(14), QByteArray::fromHex("4d4d002a ffffff00")}) {
            for (const char* format : {"jpeg", "png", "webp"}) {
                QCOMPARE_LT(meanDifference(decode(encodeWithExif(lopsided(), format, exif)), lopsided()), 3);
            }
        }
    }

    void findsOrientationWhereOtherToolsDo_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<int>("orientation");
        const QByteArray xmp = QByteArray::fromHex("ffe1 001f") + "http://ns.adobe.com/xap/1.0/" + '\0';
        QTest::newRow("after XMP") << encodeOriented(lopsided(), "jpeg", 6).insert(2, xmp) << 6;
        for (const char* hex : {"49492a00 08000000 0100 1201 0400 01000000 06000000 00000000",
                                "4d4d002a 00000008 0001 0112 0004 00000001 00000006 00000000"}) {
            QTest::addRow("LONG, %.4s", hex)
                << encodeWithExif(lopsided(), "jpeg", QByteArray::fromHex(hex)) << 6;
        }
        QTest::newRow("the thumbnail's")
            << encodeWithExif(
                   lopsided(), "jpeg",
                   QByteArray::fromHex("49492a00 08000000 0100 2801 0300 01000000 02000000 1a000000"
                                       "0100 1201 0300 01000000 06000000 00000000"))
            << 1;
        QByteArray png = encodeOriented(lopsided(), "png", 6);
        const qsizetype start = png.indexOf("eXIf") - 4;
        const QByteArray chunk = png.sliced(start, 12 + exifFor(6).size());
        png.remove(start, chunk.size());
        QTest::newRow("after IDAT") << png.insert(png.size() - 12, chunk) << 6;
    }
    void findsOrientationWhereOtherToolsDo() {
        QFETCH(QByteArray, content);
        QFETCH(int, orientation);
        QCOMPARE_LT(meanDifference(decode(content), upright(lopsided(), orientation)), 3);
    }

    void readsHeicAndAvif() {
        for (const heif_compression_format format : {heif_compression_HEVC, heif_compression_AV1}) {
            const auto path = write({});
            writeTurnedHeif(lopsided(), format, path);
            const QImage expected = upright(lopsided(), 6);
            QCOMPARE(readImageSize(path), (Size{64, 96}));
            QCOMPARE_LT(meanDifference(toQImage(decodeImage(path).image), expected), 4);
            QCOMPARE_LT(meanDifference(QImage::fromData(QByteArrayView(encodeAsSeen(path).value()), "jpeg"),
                                       expected),
                        6);

            std::filesystem::resize_file(path, std::filesystem::file_size(path) - 40);
            QCOMPARE(errorOf([&] { decodeImage(path); }).value().code(), ErrorCode::ImageBroken);
        }
    }

    void countsTheTiffPagesThatItPassesOver() {
        std::vector<uchar> bytes;
        cv::imencodemulti(".tiff", std::vector(3, cv::Mat(8, 8, CV_8UC3, cv::Scalar(9))), bytes);
        QCOMPARE(countPages(write(QByteArrayView(bytes).toByteArray())), 3);
        QCOMPARE(countPages(write(encode(lopsided(), "png"))), 1);
    }

    void readsPixelLayouts_data() {
        QTest::addColumn<QByteArray>("format");
        QTest::addColumn<QImage::Format>("layout");
        const auto add = [](const char* format, std::initializer_list<QImage::Format> layouts) {
            for (const QImage::Format layout : layouts) {
                QTest::addRow("%s %d", format, layout) << QByteArray(format) << layout;
            }
        };
        using enum QImage::Format;
        add("jpeg", {Format_Grayscale8, Format_CMYK8888});
        add("webp", {Format_ARGB32});
        add("bmp", {Format_RGB888, Format_Indexed8, Format_Mono});
        for (const char* format : {"png", "tiff"}) {
            add(format, {Format_Mono, Format_Grayscale8, Format_Indexed8, Format_ARGB32, Format_Grayscale16,
                         Format_RGBX64, Format_RGBA64});
        }
        add("tiff", {Format_CMYK8888, Format_RGBX32FPx4});
    }
    void readsPixelLayouts() {
        QFETCH(QByteArray, format);
        QFETCH(QImage::Format, layout);
        const QImage image = lopsided().convertedTo(layout);
        const auto path = write(encode(image, format));
        QCOMPARE_LT(meanDifference(toQImage(decodeImage(path, {}, BitDepthLevels()).image), image), 3);
    }

    void ignoresAlpha() {
        QImage image(4, 4, QImage::Format_ARGB32);
        image.fill(QColor(200, 100, 50, 10));
        QCOMPARE(decode(encode(image, "png")).pixelColor(0, 0), QColor(200, 100, 50));
    }

    void scalesByBitDepthForTheModelsThatLearnedSo() {
        for (const int bits : {8, 10, 12, 14, 16}) {
            QImage image(2, 1, QImage::Format_Grayscale16);
            const double white = (1 << bits) - 1;
            std::ranges::copy(std::array{qRound(0.2 * white), qRound(0.8 * white)},
                              reinterpret_cast<quint16*>(image.bits()));
            for (const char* format : {"png", "tiff"}) {
                const QImage decoded =
                    toQImage(decodeImage(write(encode(image, format)), {}, BitDepthLevels()).image);
                QCOMPARE(decoded.pixelColor(0, 0), QColor(51, 51, 51));
                QCOMPARE(decoded.pixelColor(1, 0), QColor(204, 204, 204));
            }
        }
    }

    void readsJpegWithoutEndMarker() {
        for (const bool progressive : {false, true}) {
            const QByteArray whole = encode(lopsided(), "jpeg", [&](QImageWriter& writer) {
                writer.setProgressiveScanWrite(progressive);
            });
            QCOMPARE(decode(whole.chopped(2)), decode(whole));
        }
        QImage midGrey(64, 64, QImage::Format_RGB888);
        midGrey.fill(QColor(128, 128, 128));
        QCOMPARE(decode(encode(midGrey, "jpeg").chopped(2)), midGrey);
    }

    void refusesBadHeaders_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<ErrorCode>("code");
        QTest::newRow("empty") << QByteArray() << ErrorCode::ImageBroken;
        QTest::newRow("web page") << QByteArray("<html>Not found</html>") << ErrorCode::ImageBroken;
        QTest::newRow("other format") << encode(lopsided(), "ppm") << ErrorCode::ImageBroken;
        QTest::newRow("signature only") << encode(lopsided(), "jpeg").first(12) << ErrorCode::ImageBroken;
        QTest::newRow("huge png") << pngDeclaring(100'000, 100'000) << ErrorCode::ImageTooLarge;
        QTest::newRow("huge jpeg") << encode(lopsided(), "jpeg")
                                          .replace(QByteArray::fromHex("08 0040 0060"),
                                                   QByteArray::fromHex("08 ea60 ea60"))
                                   << ErrorCode::ImageTooLarge;
    }
    void refusesBadHeaders() {
        QFETCH(QByteArray, content);
        QFETCH(ErrorCode, code);
        const auto path = write(content);
        for (const auto& error :
             {errorOf([&] { readImageSize(path); }), errorOf([&] { decodeImage(path); })}) {
            QVERIFY(error);
            QCOMPARE(error->code(), code);
            QCOMPARE(error->arguments().front(), toUtf8(path));
        }
    }

    void acceptsAHeaderAtTheLimit() {
        QCOMPARE(readImageSize(write(pngDeclaring(25'000, 20'000))), (Size{25'000, 20'000}));
    }

    void refusesHalfAFile() {
        for (const char* format : {"jpeg", "png", "webp", "bmp", "tiff"}) {
            const QByteArray whole = encode(lopsided({600, 400}), format);
            const auto error = errorOf([&] { decode(whole.first(whole.size() / 2)); });
            QVERIFY2(error && error->code() == ErrorCode::ImageBroken, format);
        }
    }

    void refusesAnOverlongChunkBeforeAllocating() {
        const auto peak = [] {
            rusage usage{};
            getrusage(RUSAGE_SELF, &usage);
            return usage.ru_maxrss;
        };
        QByteArray png = encode(lopsided(), "png");
        png[png.indexOf("IDAT") - 4] = 0x7e;
        const auto before = peak();
        QCOMPARE(errorOf([&] { decode(png); }).value().code(), ErrorCode::ImageBroken);
        QCOMPARE_LT(peak(), 2 * before);
    }

    void refusesWhatIsNoFile() {
        QCOMPARE(errorOf([&] { decodeImage(scratch_.filesystemPath("none.png")); }).value().code(),
                 ErrorCode::FileMissing);
        QCOMPARE(errorOf([&] { decodeImage(scratch_.filesystemPath()); }).value().code(),
                 ErrorCode::ImageBroken);
    }

    void shrinksAndLetterboxesInStepWithBoxes() {
        const Size network{128, 96};
        for (const Size size :
             {Size{1280, 960}, Size{1025, 769}, Size{333, 901}, Size{128, 40}, Size{60, 50}}) {
            for (const char* name : {"photo.jpg", "photo.png"}) {
                const Box box = Box::spanning(qRound(0.5 * size.width), qRound(0.5 * size.height),
                                              qRound(0.9 * size.width), qRound(0.9 * size.height));
                const TrainingSample sample = writeSample(scratch_, name, size, {{box, 1}});
                const Letterbox letterbox(size, network);
                const DecodedImage decoded = decodeImage(sample.path, network);
                QCOMPARE(decoded.fullSize, size);
                QCOMPARE(decoded.image.size, size.width == 60 ? size : letterbox.scaledSize());

                for (const Image& image : {decoded.image, decodeImage(sample.path).image}) {
                    std::vector<std::uint8_t> input(Image::byteCount(network));
                    drawLetterboxed(image, size, network, input);
                    QCOMPARE_LT(edgeDistance(paintedBox(input, network, 1), letterbox.networkFromImage(box)),
                                0.35);
                    QCOMPARE(input.front(), letterbox.scaledSize() == network ? 0 : Letterbox::padding);
                }
            }
        }
    }

    void writesJpeg() {
        const Image image = decodeImage(write(encode(lopsided(), "png"))).image;
        writeJpeg(scratch_.filesystemPath("größe.jpg"), image);
        QCOMPARE_LT(meanDifference(QImage(scratch_.path("größe.jpg")), lopsided()), 3);
        QCOMPARE(errorOf([&] { writeJpeg(scratch_.filesystemPath("none/a.jpg"), image); }).value().code(),
                 ErrorCode::FileUnwritable);
    }

    void decodesOnManyThreads() {
        for (const char* format : {"jpeg", "png", "webp", "tiff"}) {
            const auto path = write(encodeOriented(lopsided(), format, 6));
            std::vector<std::future<DecodedImage>> results(16);
            std::ranges::generate(
                results, [&] { return std::async(std::launch::async, [&] { return decodeImage(path); }); });
            for (auto& result : results) {
                QCOMPARE(result.get().image.pixels, decodeImage(path).image.pixels);
            }
        }
    }
};

BOXWRIGHT_TEST_SUITE(DecoderTest)
#include "decoder_test.moc"
