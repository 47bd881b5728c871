#include "core/metrics/matching.h"
#include "tests/core/metrics/one_call.h"
#include "tests/support/suite.h"

#include <limits>

using namespace boxwright;

namespace {

constexpr Box square{0, 0, 10, 10};
constexpr Box halfOfSquare{0, 0, 10, 5};
constexpr Box elsewhere{50, 50, 60, 60};

std::vector<Outcome> outcomes(const ImageMatch& match) {
    std::vector<Outcome> result(match.detections.size());
    std::ranges::transform(match.detections, result.begin(), &DetectionMatch::outcome);
    return result;
}

} // namespace

class MatchingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBetterScoreWinsOverTheBetterBox() {
        const ImageMatch match =
            matchImage({{{elsewhere}, {square}}, {{square, 0, 0.6}, {halfOfSquare, 0, 0.9}}}, {});
        QCOMPARE(match.detections, (std::vector<DetectionMatch>{{Outcome::FalsePositive, -1, 0},
                                                                {Outcome::TruePositive, 1, 0.5}}));
        QCOMPARE(match.missedObjects, std::vector{0});
        QCOMPARE(match.counts, (MatchCounts{.truePositives = 1, .falsePositives = 1, .falseNegatives = 1}));
    }

    void needsTheClassAndTheIou() {
        const ScoredImage image{{{square}}, {{square, 1, 0.9}, {halfOfSquare, 0, 0.8}}};
        QCOMPARE(matchImage(image, {.iou = 0.51}).counts,
                 (MatchCounts{.falsePositives = 2, .falseNegatives = 1}));
    }

    void aTieInIouGoesToTheLaterObject() {
        const ScoredImage image{{{halfOfSquare}, {{0, 5, 10, 10}}}, {{square, 0, 0.9}}};
        QCOMPARE(matchImage(image, {}).detections[0].object, 1);
    }

    void aCrowdTakesWhatOrdinaryObjectsLeave() {
        const ScoredImage image{{{.box = square, .difficult = true}, {.box = {0, 0, 55, 100}, .crowd = true}},
                                {{halfOfSquare, 0, 0.9}, {square, 0, 0.8}, {elsewhere, 0, 0.7}}};
        const ImageMatch match = matchImage(image, {});
        QCOMPARE(match.detections,
                 (std::vector<DetectionMatch>{
                     {Outcome::TruePositive, 0, 0.5}, {Outcome::Ignored, 1, 1}, {Outcome::Ignored, 1, 0.5}}));
        QCOMPARE(match.counts, MatchCounts{.truePositives = 1});
    }

    void confidenceDropsOnlyWhenAboveZero() {
        const ScoredImage image{{{square}}, {{square, 0, 0}, {elsewhere, 0, 0.3}}};
        QCOMPARE(outcomes(matchImage(image, {})),
                 (std::vector{Outcome::TruePositive, Outcome::FalsePositive}));
        QCOMPARE(outcomes(matchImage(image, {.confidence = 0.3})), std::vector(2, Outcome::Dropped));
    }

    void dropsAScoreThatIsNoNumber() {
        const ScoredImage image{{{square}},
                                {{square, 0, std::numeric_limits<double>::quiet_NaN()}, {square, 0, 0.1}}};
        QCOMPARE(outcomes(matchImage(image, {})), (std::vector{Outcome::Dropped, Outcome::TruePositive}));
    }

    void theCapIsPerClass() {
        const ScoredImage image{{{square}}, {{square, 0, 0.5}, {elsewhere, 0, 0.9}, {square, 1, 0.1}}};
        QCOMPARE(outcomes(matchImage(image, {.cap = 1})),
                 (std::vector{Outcome::Dropped, Outcome::FalsePositive, Outcome::FalsePositive}));
    }

    void countsAddUp() {
        MatchCounts counts;
        QCOMPARE(counts.precision(), 0.0);
        QCOMPARE(counts.recall(), 0.0);
        counts += {.truePositives = 1, .falsePositives = 1, .falseNegatives = 3};
        counts += {.truePositives = 2, .falseNegatives = 4};
        QCOMPARE(counts.precision(), 0.75);
        QCOMPARE(counts.recall(), 0.3);
    }
};

BOXWRIGHT_TEST_SUITE(MatchingTest)
#include "matching_test.moc"
