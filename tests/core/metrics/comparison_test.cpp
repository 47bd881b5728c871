#include "core/metrics/assessment.h"
#include "core/metrics/comparison.h"
#include "tests/core/metrics/random_images.h"
#include "tests/support/suite.h"

using namespace boxwright;
using namespace test;

namespace {

/// One object an image, which is found in the images from `first` up to `last`.
std::vector<ScoredImage> finding(int first, int last) {
    std::vector<ScoredImage> images(60, {{{boxNumber(0)}}});
    for (int position = first; position < last; ++position) {
        images[position].detections = {{boxNumber(0), 0, 0.9}};
    }
    return images;
}

Interval intervalOf(const std::vector<ScoredImage>& first, const std::vector<ScoredImage>& second) {
    return bootstrapMapDifference(first, second, 1, cocoCap, [](int /*resample*/) {});
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aResampleScoresLikeRealCopiesOfItsImages() {
        int compared = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            Random random{seed};
            std::vector<ScoredImage> images = randomImages(random);
            std::vector<ScoredImage> copied;
            std::vector<int> copies;
            for (ScoredImage& image : images) {
                // Copies of tied detections would rank in another order.
                std::ranges::for_each(image.detections,
                                      [&](Detection& found) { found.score = random.uniform(); });
                copied.insert(copied.end(), copies.emplace_back(random.index(3)), image);
            }
            if (const ClassScores expected = scoreCoco(copied, classCount).classes[0]; expected.ap > 0) {
                const IncrementalAp incrementalAp(CocoRules(), images, classCount);
                COMPARE_NEAR(CocoRules::resampledAp(incrementalAp.classes()[0], copies, expected.labels),
                             *expected.ap, 1e-12);
                ++compared;
            }
        }
        QCOMPARE_GT(compared, 10);
    }

    void pairingShowsASteadyGainThatOtherwiseDrowns() {
        // Both gain a tenth: on top of the same objects, and by trading many for others.
        const Interval steady = intervalOf(finding(0, 30), finding(0, 36));
        const Interval traded = intervalOf(finding(0, 30), finding(24, 60));
        QVERIFY(steady.low > 0 && steady.low < 0.1 && steady.high > 0.1);
        // The standard error of a share of 0.1 among 60.
        COMPARE_NEAR(steady.high - steady.low, 2 * 1.96 * std::sqrt(0.1 * 0.9 / 60), 0.03);
        QVERIFY(!traded.excludesZero());
    }

    void aModelDoesNotDifferFromItself() {
        const Interval interval = intervalOf(finding(0, 30), finding(0, 30));
        QVERIFY(interval.low == 0 && interval.high == 0 && !interval.excludesZero());
    }

    void objectsThatOnlyOneFindsAreFixedOrBroken() {
        const ChangedObjects changed = changedObjects(Assessment(finding(0, 3), 1, {}).breakdown(),
                                                      Assessment(finding(1, 5), 1, {}).breakdown());
        QCOMPARE(changed.fixed, (std::vector<BoxRef>{{3, -1, 0}, {4, -1, 0}}));
        QCOMPARE(changed.broken, (std::vector<BoxRef>{{0, -1, 0}}));
    }
};

BOXWRIGHT_TEST_SUITE(ComparisonTest)
#include "comparison_test.moc"
