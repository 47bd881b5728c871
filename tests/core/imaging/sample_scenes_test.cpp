#include "core/synthetic/sample/layout.h"
#include "core/synthetic/sample/part_painter.h"
#include "core/synthetic/sample/sample_scenes.h"
#include "tests/core/imaging/pictures.h"
#include "tests/support/suite.h"

#include <ranges>

using namespace boxwright;
using namespace boxwright::scenes;

class SampleScenesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void followFromSeedAndIndex() {
        const Scene scene = generateScene(7, 3);
        QCOMPARE(scene.image.size, (Size{640, 480}));
        QCOMPARE(generateScene(7, 3).image.pixels, scene.image.pixels);
        QCOMPARE(generateScene(7, 3).objects, scene.objects);
        QVERIFY(generateScene(7, 4).objects != scene.objects);
        QVERIFY(generateScene(8, 3).objects != scene.objects);
    }

    void holdWholePartsOfEveryClass() {
        std::vector<int> counts(sceneClassNames().size());
        for (int index = 0; index < 30; ++index) {
            const Scene scene = generateScene(1, index);
            QCOMPARE_GE(scene.objects.size(), 4U);
            QCOMPARE_LE(scene.objects.size(), 10U);
            for (const Object& object : scene.objects) {
                const Box& box = object.box;
                QCOMPARE(intersection(box, {1, 1, 639, 479}), box);
                QCOMPARE_GE(std::max(box.width(), box.height()), 45);
                QCOMPARE_LE(std::max(box.width(), box.height()), 190);
                ++counts.at(object.classIndex);
            }
        }
        QCOMPARE_GT(2 * std::ranges::min(counts), std::ranges::max(counts));
    }

    void aPartIsPaintedWhereverARayMeetsIt() {
        Random random{3};
        const Noise noise(random);
        const Stage stage = randomStage(Canvas(480, 640, grey(0.2F)), random);
        for (int count = 0; count < 12; ++count) {
            Part part = randomPart(random);
            part.centre += Vector(between(random, 120, 520), between(random, 120, 360), 0);
            Canvas canvas(480, 640, grey(0));
            paintPart(part, stage, noise, canvas);

            const cv::Rect bounds = imageBounds(part, stage);
            std::vector<cv::Point2f> rays;
            rays.reserve(bounds.area());
            for (int index = 0; index < bounds.area(); ++index) {
                // Where each pixel's first ray passes.
                rays.push_back(
                    cv::Point2f(bounds.tl() + cv::Point(index % bounds.width, index / bounds.width)) +
                    cv::Point2f(0.375F, 0.125F));
            }
            const Coverage coverage = coverageOf(part, stage, rays);
            QCOMPARE_GT(coverage.covered.size(), 1000U);
            QCOMPARE(coverage.covered.size() + coverage.clear.size(), rays.size());
            QCOMPARE(std::ranges::count_if(coverage.covered,
                                           [&](cv::Point pixel) { return canvas(pixel).y <= 0; }),
                     0);
        }
    }

    void boxesAreTightAndNoPartIsMostlyHidden() {
        int overlapped = 0;
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            Random random{seed};
            const Noise noise(random);
            const Stage stage = randomStage(Canvas(480, 640, grey(0.2F)), random);
            std::vector<cv::Mat> masks;
            for (const Part& part : scatterParts({640, 480}, stage, random)) {
                // On black a shadow does not show, so whatever does is the part.
                Canvas canvas(480, 640, grey(0));
                const Box box = paintPart(part, stage, noise, canvas);
                cv::Mat green;
                cv::extractChannel(canvas, green, 1);
                masks.emplace_back(green > 0);

                std::vector<cv::Point> points;
                cv::findNonZero(masks.back(), points);
                const auto [left, right] = std::ranges::minmax(points, {}, &cv::Point::x);
                const Box lit = Box::spanning(left.x, points.front().y, right.x + 1, points.back().y + 1);
                QCOMPARE_LE(test::edgeDistance(box, lit), 1);
            }
            cv::Mat above = cv::Mat::zeros(480, 640, CV_8U);
            for (const cv::Mat& mask : masks | std::views::reverse) {
                const int hidden = cv::countNonZero(mask & above);
                QCOMPARE_LT(hidden, 0.3 * cv::countNonZero(mask));
                overlapped += hidden > 50 ? 1 : 0;
                above |= mask;
            }
        }
        QCOMPARE_GT(overlapped, 0);
    }
};

BOXWRIGHT_TEST_SUITE(SampleScenesTest)
#include "sample_scenes_test.moc"
