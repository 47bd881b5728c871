#include "core/imaging/decoder.h"
#include "tests/core/imaging/pictures.h"
#include "tests/support/suite.h"

#include <opencv2/imgcodecs.hpp>

using namespace boxwright;
using namespace boxwright::test;

namespace {

constexpr int width = 120;

/// Runs evenly from `first` on the left to `last` on the right.
cv::Mat ramp(int type, double first, double last) {
    cv::Mat pixels(60, width, type);
    for (int x = 0; x < width; ++x) {
        pixels.col(x).setTo(cv::Scalar::all(std::lerp(first, last, x / (width - 1.0))));
    }
    return pixels;
}

int greyAt(const Image& image, int x) {
    return toQImage(image).pixelColor(x, 30).red();
}

} // namespace

class LevelsTest : public QObject {
    Q_OBJECT

    std::filesystem::path write(const QString& name, const cv::Mat& pixels) {
        cv::imwrite(scratch_.path(name).toStdString(), pixels);
        return scratch_.filesystemPath(name);
    }

    Scratch scratch_;

private Q_SLOTS:
    void initTestCase() { useOneImagingThread(); }

    void thePictureFillsTheGreys_data() {
        QTest::addColumn<int>("type");
        QTest::addColumn<double>("first");
        QTest::addColumn<double>("last");
        QTest::addColumn<double>("stray");
        QTest::addColumn<int>("strayRows");
        QTest::newRow("hot pixel") << CV_16UC1 << 0.0 << 4095.0 << 65535.0 << 0;
        QTest::newRow("float past 1") << CV_32FC1 << 0.0 << 1.0 << 1.02 << 0;
        QTest::newRow("centikelvin") << CV_16UC1 << 29000.0 << 31200.0 << 30000.0 << 0;
        QTest::newRow("signed") << CV_16SC1 << -1000.0 << -100.0 << -500.0 << 0;
        QTest::newRow("a border of zeros") << CV_16UC1 << 29000.0 << 31200.0 << 0.0 << 10;
        QTest::newRow("no data") << CV_32FC1 << 200.0 << 900.0 << -9999.0 << 10;
        QTest::newRow("not a number") << CV_32FC1 << 200.0 << 900.0 << qQNaN() << 10;
        QTest::newRow("colour") << CV_16UC3 << 100.0 << 1000.0 << 65535.0 << 0;
    }
    void thePictureFillsTheGreys() {
        QFETCH(int, type);
        QFETCH(double, first);
        QFETCH(double, last);
        QFETCH(double, stray);
        QFETCH(int, strayRows);
        cv::Mat pixels = ramp(type, first, last);
        pixels(strayRows > 0 ? cv::Rect(0, 0, width, strayRows) : cv::Rect(0, 0, 1, 1))
            .setTo(cv::Scalar::all(stray));
        const std::array paths{write("deep.tiff", pixels)};
        for (const LevelRule& rule : {LevelRule(), LevelRule(measureLevels(paths).value())}) {
            const Image image = decodeImage(paths[0], {}, rule).image;
            QCOMPARE_LE(greyAt(image, 0), 2);
            QCOMPARE_LE(std::abs(greyAt(image, width / 2) - 128), 4);
            QCOMPARE_GE(greyAt(image, width - 1), 249);
        }
    }

    void oneValueIsOneGreyInEveryImage() {
        const std::array paths{write("cold.png", ramp(CV_16UC1, 28000, 30000)),
                               write("plain.png", ramp(CV_8UC1, 10, 20)), scratch_.filesystemPath("gone.png"),
                               write("warm.tiff", ramp(CV_16UC1, 30000, 32000))};
        const Levels levels = measureLevels(paths).value();
        QVERIFY(levels == (Levels{28000, 32000}));
        QCOMPARE(greyAt(decodeImage(paths[0], {}, levels).image, width - 1),
                 greyAt(decodeImage(paths[3], {}, levels).image, 0));
        QCOMPARE(greyAt(decodeImage(paths[1], {}, levels).image, 0), 10);
        QVERIFY(!measureLevels(std::span(paths).subspan(1, 2)));
    }

    void aSmallObjectOnAFlatGroundShows() {
        cv::Mat pixels(60, width, CV_16UC1, cv::Scalar(500));
        pixels(cv::Rect(10, 30, 2, 2)).setTo(900);
        const Image image = decodeImage(write("flat.png", pixels)).image;
        QCOMPARE(greyAt(image, 0), 0);
        QCOMPARE(greyAt(image, 10), 255);
    }

    void aCopyForOtherToolsHoldsThePixelsThatWeSee() {
        const Levels levels{0, 8000};
        for (const auto& path :
             {write("deep.png", ramp(CV_16UC1, 0, 4095)), write("deep.tiff", ramp(CV_16UC3, 0, 4095)),
              write("grey.tiff", ramp(CV_8UC1, 0, 200)), write("alpha.tiff", ramp(CV_8UC4, 100, 255))}) {
            const cv::Mat copy = cv::imdecode(encodeAsSeen(path, levels).value(), cv::IMREAD_UNCHANGED);
            QCOMPARE(copy.type(), CV_8UC3);
            QVERIFY(std::vector(copy.datastart, copy.dataend) == decodeImage(path, {}, levels).image.pixels);
        }
        QVERIFY(!encodeAsSeen(write("plain.tiff", ramp(CV_8UC3, 0, 200)), levels));
    }
};

BOXWRIGHT_TEST_SUITE(LevelsTest)
#include "levels_test.moc"
