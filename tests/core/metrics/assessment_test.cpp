#include "core/metrics/assessment.h"
#include "tests/core/metrics/one_call.h"
#include "tests/core/metrics/random_images.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace boxwright;
using namespace test;

namespace {

MatchCounts countedOneByOne(std::span<const ScoredImage> images, double confidence, double iou) {
    MatchCounts counts;
    for (const ScoredImage& image : images) {
        counts += matchImage(image, {.iou = iou, .confidence = confidence, .cap = noCap}).counts;
    }
    return counts;
}

std::vector<ErrorType> errorsCostliestFirst(const Assessment& assessment) {
    std::vector<Finding> findings = assessment.breakdown().findings;
    std::erase_if(findings, std::not_fn(&Finding::isError));
    std::ranges::sort(findings, std::greater{}, &Finding::cost);
    std::vector<ErrorType> types;
    std::ranges::transform(findings, std::back_inserter(types),
                           [](const Finding& error) { return *error.error; });
    return types;
}

} // namespace

class AssessmentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void countsAgreeWhereverTheyAppear() {
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Random random{seed};
            const int step = 20 * random.index(5);
            const double iou = 0.25 * (1 + random.index(4));
            const Assessment assessment(randomImages(random), classCount, {confidenceAtStep(step), iou});
            const Breakdown& breakdown = assessment.breakdown();
            QCOMPARE(breakdown.totals, countedOneByOne(assessment.images(), confidenceAtStep(step), iou));
            QCOMPARE(breakdown.curve[step], breakdown.totals);
            QCOMPARE(breakdown.curve[41], countedOneByOne(assessment.images(), 0.41, iou));

            for (int index = 0; index < classCount; ++index) {
                const MatchCounts& counts = breakdown.byClass[index];
                QCOMPARE(breakdown.classCurves[index][step], counts);
                int row = 0;
                int column = 0;
                for (int other = background; other < classCount; ++other) {
                    row += breakdown.confusion(index, other);
                    column += breakdown.confusion(other, index);
                }
                QCOMPARE(row, counts.labels());
                QCOMPARE(column, counts.truePositives + counts.falsePositives);
            }
            MatchCounts sized;
            std::ranges::for_each(breakdown.bySize, [&](const MatchCounts& counts) { sized += counts; });
            QCOMPARE(sized,
                     (MatchCounts{breakdown.totals.truePositives, 0, breakdown.totals.falseNegatives}));
            QCOMPARE(std::reduce(breakdown.byErrorType.begin(), breakdown.byErrorType.end()) -
                         breakdown.errorsOf(ErrorType::Miss),
                     breakdown.totals.falsePositives);
        }
    }

    void editsGiveTheScoresOfStartingAfresh() {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Random random{seed};
            Assessment edited(randomImages(random), classCount, {0.3});
            for (int edit = 0; edit < 3; ++edit) {
                const int position = random.index(static_cast<int>(edited.images().size()));
                edited.setObjects({{position, randomImages(random).front().objects}});
            }
            const Assessment fresh({edited.images().begin(), edited.images().end()}, classCount, {0.3});
            QCOMPARE(edited.coco().figures, fresh.coco().figures);
            QCOMPARE(edited.voc().mean.allPoint, fresh.voc().mean.allPoint);
            QVERIFY(
                std::ranges::equal(edited.errorTypes(), fresh.errorTypes(), [](const auto& a, const auto& b) {
                    return a.count == b.count && a.dap == b.dap;
                }));
            QCOMPARE(edited.breakdown().cells, fresh.breakdown().cells);
            QCOMPARE(edited.breakdown().curve, fresh.breakdown().curve);
        }
    }

    void eachClassCountsAtItsOwnConfidence() {
        Thresholds thresholds{0.5};
        thresholds.confidence.byClass[1] = 0.1;
        const Assessment assessment(
            {{{{boxNumber(0), 0}, {boxNumber(1), 1}}, {{boxNumber(0), 0, 0.3}, {boxNumber(1), 1, 0.3}}}}, 2,
            thresholds);
        QCOMPARE(assessment.breakdown().byClass, (std::vector<MatchCounts>{{0, 0, 1}, {1, 0, 0}}));
    }

    void aMixUpIsOneErrorEvenBesideALabelOfThePredictedClass() {
        const Assessment assessment({{{{boxNumber(0), 0}, {boxNumber(0, 7), 1}},
                                      {{boxNumber(0, 7), 1, 0.9}, {boxNumber(0), 1, 0.8}}}},
                                    2, {});
        QCOMPARE(assessment.breakdown().confusion(0, 1), 1);
        QCOMPARE(errorsCostliestFirst(assessment), std::vector{ErrorType::Class});
    }

    void sureErrorsAndThoseThatAlsoMissALabelCostMost() {
        const Assessment assessment({{{{boxNumber(0)}, {boxNumber(1)}, {boxNumber(2)}},
                                      {{boxNumber(9), 0, 0.95},
                                       {boxNumber(0), 0, 0.9},
                                       {boxNumber(1), 0, 0.8},
                                       {boxNumber(1, 1), 0, 0.6},
                                       {boxNumber(2, 6), 0, 0.5}}}},
                                    1, {});
        QCOMPARE(errorsCostliestFirst(assessment),
                 (std::vector{ErrorType::Localization, ErrorType::Background, ErrorType::Duplicate}));
    }

    void wholeImagesArePassedOrRaiseAnAlarm() {
        const Detection sure{boxNumber(5), 0, 0.9};
        const Detection unsure{boxNumber(0), 0, 0.1};
        const Assessment assessment(
            {{{{boxNumber(0)}}, {sure}}, {{{boxNumber(0)}}, {unsure}}, {{}, {sure}}, {{}, {unsure}}}, 1, {});
        QVERIFY(std::ranges::equal(assessment.breakdown().images, allImageOutcomes));
    }

    void raisingTheCapLetsACrowdedImageScore() {
        ScoredImage crowded;
        for (int number = 0; number < 200; ++number) {
            crowded.objects.push_back({boxNumber(number)});
            crowded.detections.push_back({boxNumber(number), 0, 0.9});
        }
        const Assessment capped({crowded}, 1, {});
        COMPARE_NEAR(capped.coco().map(), 51.0 / 101, 1e-12);
        QCOMPARE(capped.imagesOverCap(), 1);
        QCOMPARE(capped.breakdown().totals.truePositives, 200);
        const Assessment raised({crowded}, 1, {}, 200);
        QCOMPARE(raised.coco().map(), 1);
        QCOMPARE(raised.imagesOverCap(), 0);
    }

    void vocAveragesElevenPointsOrTakesTheArea() {
        // Hit, false alarm, hit: precision 1 up to recall 1/4, and 2/3 up to 1/2.
        const Assessment assessment(
            {{{{boxNumber(0)}, {boxNumber(1)}, {boxNumber(2)}, {boxNumber(3)}},
              {{boxNumber(0), 0, 0.9}, {boxNumber(9), 0, 0.8}, {boxNumber(1), 0, 0.7}}}},
            2, {});
        COMPARE_NEAR(assessment.voc().mean.elevenPoint.value(), (3 + 3 * 2.0 / 3) / 11, 1e-12);
        COMPARE_NEAR(assessment.voc().mean.allPoint.value(), (1 + 2.0 / 3) / 4, 1e-12);
        QVERIFY(!assessment.voc().classes[1].allPoint);
    }

    void vocIgnoresDifficultLabelsAndTriesNoSecondBest() {
        const Object difficult{.box = boxNumber(5), .difficult = true};
        const Assessment assessment({{{{boxNumber(0)}, {boxNumber(0, 2)}, difficult},
                                      {{boxNumber(5), 0, 0.99},
                                       {boxNumber(5), 0, 0.98},
                                       {boxNumber(0), 0, 0.9},
                                       {boxNumber(0, 0.5), 0, 0.8}}}},
                                    1, {});
        QCOMPARE(assessment.voc().mean.allPoint, 0.5);
        QCOMPARE(assessment.breakdown().totals, (MatchCounts{3, 1, 0}));
    }

    void thresholdsMeetTheirGoalInTheMiddleOfAPlateau() {
        const Assessment assessment({{{{boxNumber(0)}, {boxNumber(1)}, {boxNumber(2)}, {boxNumber(3)}},
                                      {{boxNumber(0), 0, 0.905},
                                       {boxNumber(8), 0, 0.705},
                                       {boxNumber(1), 0, 0.605},
                                       {boxNumber(2), 0, 0.505},
                                       {boxNumber(9), 0, 0.305}}}},
                                    1, {});
        const CountCurve& curve = assessment.breakdown().curve;
        QCOMPARE(chooseConfidence(curve, {}), 0.4);
        QCOMPARE(chooseConfidence(curve, {Goal::Kind::Precision, 0.9}), 0.8);
        QCOMPARE(chooseConfidence(curve, {Goal::Kind::Recall, 0.5}), 0.4);
        QVERIFY(!chooseConfidence(curve, {Goal::Kind::Recall, 0.8}));
    }
};

BOXWRIGHT_TEST_SUITE(AssessmentTest)
#include "assessment_test.moc"
