#include "core/metrics/coco_scores.h"
#include "tests/support/suite.h"

#include <stdexcept>

using namespace boxwright;

namespace {

constexpr Box first{0, 0, 100, 100};
constexpr Box second{200, 0, 300, 100};
constexpr Box elsewhere{400, 0, 500, 100};

CocoScores score(const ScoredImage& image, int classCount = 1) {
    return scoreCoco({&image, 1}, classCount);
}

/// The AP of small, medium and large objects.
std::vector<double> apBySize(const CocoScores& scores) {
    return {scores.figures.begin() + 3, scores.figures.begin() + 6};
}

} // namespace

class CocoScoresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hitThenFalseAlarmThenHit() {
        const CocoScores scores =
            score({{{first}, {second}}, {{first, 0, 0.9}, {elsewhere, 0, 0.8}, {second, 0, 0.7}}});
        // Precision is 1 at the 51 recalls up to 0.5, and 2/3 at the other 50.
        const double ap = (51 + 50 * 2.0 / 3) / 101;
        const std::array<double, 12> expected{ap, ap, ap, -1, -1, ap, 0.5, 1, 1, -1, -1, 1};
        for (std::size_t i = 0; i < expected.size(); ++i) {
            COMPARE_NEAR(scores.figures[i], expected[i], 1e-12);
        }
    }

    void aLooseBoxPassesHalfOfTheThresholds() {
        const CocoScores scores = score({{{first}}, {{{0, 0, 100, 70}, 0, 0.9}}});
        QCOMPARE(scores.map(), 0.5);
        QCOMPARE(scores.map50(), 1.0);
        QCOMPARE(scores.map75(), 0.0);
    }

    void sevenOfTenFallShortOfTheSeventiethStep() {
        std::vector<ScoredImage> images(7, {{{first}}, {{first, 0, 0.9}}});
        images.resize(10, {{{first}}, {}});
        QCOMPARE(scoreCoco(images, 1).map50(), 70.0 / 101);
    }

    void imageOrderSettlesEqualScores() {
        const ScoredImage hit{{{first}}, {{first, 0, 0.5}}};
        const ScoredImage falsePositive{{}, {{first, 0, 0.5}}};
        QCOMPARE(scoreCoco(std::array{hit, falsePositive}, 1).map(), 1.0);
        QCOMPARE(scoreCoco(std::array{falsePositive, hit}, 1).map(), 0.5);
    }

    void sizesIncludeTheirEdgesAndPreferTheSourceArea() {
        const Box edge{0, 0, 32, 32};
        QCOMPARE(apBySize(score({{{edge}}, {{edge, 0, 0.9}}})), (std::vector{1.0, 1.0, -1.0}));
        QCOMPARE(apBySize(score({{{.box = edge, .sourceArea = 96 * 96}}, {{edge, 0, 0.9}}})),
                 (std::vector{-1.0, 1.0, 1.0}));
    }

    void classesWithoutLabelsLeaveTheMean() {
        const CocoScores scores =
            score({{{first, 0}, {second, 1}, {.box = elsewhere, .classIndex = 2, .crowd = true}},
                   {{first, 0, 0.5}, {first, 2, 0.9}}},
                  3);
        QCOMPARE(scores.map(), 0.5);
        QCOMPARE(scores.classes[0].ap, 1.0);
        QCOMPARE(scores.classes[1].ap50, 0.0);
        QCOMPARE(scores.classes[1].labels, 1);
        QCOMPARE(scores.classes[2].labels, 0);
        QVERIFY(!scores.classes[2].ap && !scores.classes[2].ap50);
    }

    void keepsAHundredDetectionsPerImageAndClass() {
        ScoredImage image{{{first}}, std::vector<Detection>(99, {elsewhere, 0, 0.9})};
        image.detections.push_back({first, 0, 0.1});
        image.detections.push_back({elsewhere, 1, 0.9});
        QCOMPARE(score(image, 2).map(), 0.01);
        image.detections.back().classIndex = 0;
        QCOMPARE(score(image, 2).map(), 0.0);
    }

    void nothingIsDefinedWithoutImages() { QCOMPARE(std::ranges::count(scoreCoco({}, 2).figures, -1), 12); }

    void refusesAnUnknownClass() {
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, score({{{first, 1}}, {}}));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, score({{}, {{first, -1, 0.5}}}));
    }
};

BOXWRIGHT_TEST_SUITE(CocoScoresTest)
#include "coco_scores_test.moc"
