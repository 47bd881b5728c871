#include "core/base/letterbox.h"
#include "core/imaging/decoder.h"
#include "core/loading/batch_source.h"
#include "core/pixels/letterboxing.h"
#include "tests/core/imaging/pictures.h"
#include "tests/support/suite.h"

using namespace boxwright;
using namespace boxwright::test;

namespace {

constexpr Size input{96, 96};

/// Variations of the first sample.
Batch variations(std::vector<TrainingSample> samples, const Augmentation& augmentation, int count,
                 Size cachedSize = input) {
    BatchSource source(std::move(samples), {.cachedSize = cachedSize, .seed = 5});
    return source.request({0, std::vector<int>(count), input, augmentation}).get();
}

} // namespace

class AugmentationTest : public QObject {
    Q_OBJECT

    TrainingSample sample(Size size, const std::vector<Object>& objects) {
        return writeSample(scratch_, QString("%1.png").arg(++files_), size, objects);
    }

    Scratch scratch_;
    int files_ = 0;

private Q_SLOTS:
    void initTestCase() { useOneImagingThread(); }

    void defaultIsThePlainLetterbox() {
        const TrainingSample photo =
            sample({301, 203}, {{{30, 40, 130, 203}, 1, true, false, 77.0}, {{200, 9, 202, 11}, 2}});
        for (const Size cachedSize : {input, Size{160, 160}}) {
            const Batch batch = variations({photo}, {}, 1, cachedSize);
            std::vector<std::uint8_t> expected(Image::byteCount(input));
            drawLetterboxed(decodeImage(photo.path, cachedSize).image, photo.size, input, expected);
            QCOMPARE(batch.pixels, expected);

            QCOMPARE(batch.objects[0].size(), 2U);
            for (int index = 0; index < 2; ++index) {
                const Object& object = batch.objects[0][index];
                const Object& label = photo.objects[index];
                QCOMPARE_LT(
                    edgeDistance(object.box, Letterbox(photo.size, input).networkFromImage(label.box)), 1e-9);
                QCOMPARE(object.classIndex, label.classIndex);
                QCOMPARE(object.crowd, label.crowd);
                // Being small is not being cut.
                QVERIFY(!object.difficult);
                QVERIFY(!object.sourceArea);
            }
        }
    }

    void boxesFollowThePixels_data() {
        QTest::addColumn<double>("mosaic");
        QTest::addColumn<int>("cachedSide");
        QTest::newRow("alone") << 0.0 << 96;
        QTest::newRow("alone, cached larger") << 0.0 << 250;
        QTest::newRow("mosaic") << 1.0 << 96;
        QTest::newRow("mosaic, cached larger") << 1.0 << 250;
    }
    void boxesFollowThePixels() {
        QFETCH(double, mosaic);
        QFETCH(int, cachedSide);
        Batch batch = variations(
            {sample({301, 203}, {{{20, 30, 131, 120}, 0}}), sample({190, 333}, {{{90, 200, 190, 310}, 1}}),
             sample({96, 80}, {{{10, 40, 45, 71}, 2}})},
            {.scale = 0.5, .shift = 0.3, .flipLeftRight = 0.5, .flipUpDown = 0.5, .mosaic = mosaic}, 150,
            {cachedSide, cachedSide});
        int checked = 0;
        for (int index = 0; index < batch.count(); ++index) {
            const std::vector<Object>& objects = batch.objects[index];
            for (int channel = 0; channel < Image::channels; ++channel) {
                const Box painted = paintedBox(batch.pixelsOf(index), input, channel);
                const auto count = std::ranges::count(objects, channel, &Object::classIndex);
                if (count == 0) {
                    // At most the blur of an edge that lies just out of view.
                    QCOMPARE_LT(std::min(painted.width(), painted.height()), 2);
                } else if (const Box box = std::ranges::find(objects, channel, &Object::classIndex)->box;
                           count == 1 && std::min(box.width(), box.height()) >= 3) {
                    QCOMPARE_LT(edgeDistance(painted, box), 0.5);
                    ++checked;
                }
            }
        }
        QCOMPARE_GT(checked, 100);
    }

    void marksWhatIsMostlyCutOff() {
        const Batch batch =
            variations({sample(input, {{{28, 28, 68, 68}, 0}, {{10, 45, 13, 51}, 1}})}, {.shift = 0.8}, 600);
        int slivers = 0;
        int mostlyCut = 0;
        for (const std::vector<Object>& objects : batch.objects) {
            for (const Object& object : objects) {
                const Box& box = object.box;
                QVERIFY(!box.isEmpty());
                QCOMPARE(intersection(box, Box::covering(input)), box);
                const double share = box.area() / (object.classIndex == 0 ? 40 * 40 : 3 * 6);
                const double side = std::min(box.width(), box.height());
                if (std::abs(share - 0.25) > 1e-6 && std::abs(side - 2) > 1e-6) {
                    QCOMPARE(object.difficult, share < 0.25 || side < 2);
                    mostlyCut += share < 0.25 ? 1 : 0;
                    slivers += share > 0.25 && side < 2 ? 1 : 0;
                }
            }
        }
        QCOMPARE_GT(mostlyCut, 0);
        QCOMPARE_GT(slivers, 0);
    }

    void scaleIsRelativeToTheFit() {
        std::vector<double> factors;
        for (const auto& objects :
             variations({sample({960, 480}, {{{280, 140, 680, 340}}})}, {.scale = 0.4}, 200).objects) {
            factors.push_back(objects.at(0).box.width() / 40);
        }
        COMPARE_NEAR(std::ranges::min(factors), 0.6, 0.03);
        COMPARE_NEAR(std::ranges::max(factors), 1.4, 0.03);
    }

    void flipsAboutTheRightAxis() {
        const TrainingSample photo = sample(input, {{{0, 0, 48, 24}}});
        QCOMPARE(variations({photo}, {.flipLeftRight = 1}, 1).objects[0].at(0).box, (Box{48, 0, 96, 24}));
        QCOMPARE(variations({photo}, {.flipUpDown = 1}, 1).objects[0].at(0).box, (Box{0, 72, 48, 96}));
    }

    void mosaicShowsFourImagesWithTheRequestedOne() {
        std::vector<TrainingSample> samples(20, sample(input, {{Box::covering(input), 1}}));
        samples[0] = sample(input, {{Box::covering(input), 0}});
        for (const auto& objects : variations(samples, {.mosaic = 1}, 30).objects) {
            QCOMPARE(objects.size(), 4U);
            QVERIFY(std::ranges::contains(objects, 0, &Object::classIndex));
            double area = 0;
            for (const Object& object : objects) {
                area += object.box.area();
            }
            COMPARE_NEAR(area, 96 * 96, 1e-6);
        }
    }

    void mosaicShowsCornersAndCentre() {
        const TrainingSample photo =
            sample(input, {{{0, 0, 8, 8}, 0}, {{44, 44, 52, 52}, 1}, {{88, 88, 96, 96}, 2}});
        std::array<int, 3> seen{};
        for (const auto& objects : variations({photo}, {.mosaic = 1}, 200).objects) {
            for (const Object& object : objects) {
                seen.at(object.classIndex) += object.difficult ? 0 : 1;
            }
        }
        QCOMPARE_GT(std::ranges::min(seen), 40);
    }

    void changesColourWithinBoundsAndSparesThePadding() {
        QImage image(96, 48, QImage::Format_RGB888);
        image.fill(QColor(110, 80, 60));
        QVERIFY(image.save(scratch_.path("tan.png")));
        Batch batch = variations({{scratch_.filesystemPath("tan.png"), {96, 48}, {}}},
                                 {.exposure = 1.5, .saturation = 2}, 200);

        const auto luma = [](double red, double green, double blue) {
            return 0.299 * red + 0.587 * green + 0.114 * blue;
        };
        std::vector<double> exposures;
        std::vector<double> saturations;
        for (int index = 0; index < batch.count(); ++index) {
            QCOMPARE(batch.pixelsOf(index).front(), Letterbox::padding);
            const auto pixel = batch.pixelsOf(index).subspan(Image::byteCount({96, 48}));
            exposures.push_back(luma(pixel[0], pixel[1], pixel[2]) / luma(110, 80, 60));
            saturations.push_back((pixel[0] - pixel[2]) / exposures.back() / 50);
        }
        COMPARE_NEAR(std::ranges::min(exposures), 1 / 1.5, 0.04);
        COMPARE_NEAR(std::ranges::max(exposures), 1.5, 0.04);
        COMPARE_NEAR(std::ranges::min(saturations), 0.5, 0.08);
        COMPARE_NEAR(std::ranges::max(saturations), 2, 0.08);
    }

    void copesWithExtremeShapes() {
        const Batch batch =
            variations({sample({1, 1}, {{{0, 0, 1, 1}}}), sample({2000, 2}, {{{5, 0, 900, 2}}}),
                        sample({1, 500}, {{{-5, -5, 9, 600}}})},
                       {.scale = 1, .shift = 1.2, .flipLeftRight = 0.5, .mosaic = 0.7, .exposure = 2}, 300);
        for (const auto& objects : batch.objects) {
            for (const Object& object : objects) {
                QVERIFY(!object.box.isEmpty());
                QCOMPARE(intersection(object.box, Box::covering(input)), object.box);
            }
        }
    }
};

BOXWRIGHT_TEST_SUITE(AugmentationTest)
#include "augmentation_test.moc"
