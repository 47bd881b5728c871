#include "core/base/random.h"
#include "core/segmenting/clicking.h"
#include "tests/support/suite.h"

using namespace boxwright;

namespace {

constexpr Size image{1000, 800};
constexpr ClassId cat{1};
constexpr ClassId stain{2};

Box grown(const Box& box, double margin) {
    return {box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

Box jittered(const Box& box, double most, Random& random) {
    return {box.left + random.uniform(-most, most), box.top + random.uniform(-most, most),
            box.right + random.uniform(-most, most), box.bottom + random.uniform(-most, most)};
}

} // namespace

class SegmentingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anExtentLiesWhereTheLogitsCrossAndLeavesOutSpecks() {
        Mask mask{{20, 10}, std::vector(200, -1.0F)};
        for (int cell = 0; cell < 20; ++cell) {
            mask.logits[(cell / 4) * 20 + 3 + cell % 4] = 3;
        }
        mask.logits[8 * 20 + 17] = 3;
        const Box region{100, 0, 300, 100};
        QCOMPARE(outlineOf(mask, region, {}, 0)->extent, (Box{127.5, 0, 172.5, 52.5}));
        QCOMPARE(outlineOf(mask, region, {.clicks = {{{275, 85}}}}, 0)->extent.right, 282.5);
        QVERIFY(!outlineOf(mask, region, {.clicks = {{{150, 20}, false}}}, 0)->obeys);
        QVERIFY(!outlineOf(mask, region, {}, 4));
    }

    void aRegionHoldsItsObjectWholeAndLiesInTheImage() {
        Random random{1};
        for (int trial = 0; trial < 2000; ++trial) {
            const Size size{40 + random.index(9000), 40 + random.index(5000)};
            const double side = std::exp(random.uniform(0, std::log(std::min(size.width, size.height))));
            const Box object = Box::fromCorner(random.uniform(0, size.width - side),
                                               random.uniform(0, size.height - side), side, side);
            const Box region = regionAround(size, object, Span::ForBox);
            QCOMPARE(intersection(region, object), object);
            QCOMPARE(intersection(region, Box::covering(size)), region);
            QVERIFY(longerSide(region) <= std::max(512.0, 29 * side));
        }
        const std::vector<Box> regions = regionsAt({640, 480}, 1);
        QVERIFY(regions.size() == 6 && regions.back() == (Box{320, 160, 640, 480}));
        QCOMPARE(levelForView({4000, 3000}, {-500, -500, 4500, 3500}), 0);
        QCOMPARE(levelForView({4000, 3000}, {0, 0, 900, 700}), 2);
    }

    void marginsAreByClassAndPassOverMasksOfOtherThings() {
        std::vector<Margins::Example> examples;
        Random random{2};
        for (int index = 0; index < 120; ++index) {
            const Box extent = Box::fromCentre(500, 400, 100, 100);
            const bool isCat = index % 2 == 0;
            examples.push_back(
                {isCat ? cat : stain, image, extent, jittered(grown(extent, isCat ? 10 : -5), 2, random)});
            examples.push_back({cat, image, extent, grown(extent, 200)});
        }
        const Margins margins(examples);
        const Box extent{100, 100, 200, 200};
        COMPARE_NEAR(margins.around(extent, cat, image).left, 90, 1.5);
        COMPARE_NEAR(margins.around(extent, stain, image).bottom, 195, 1.5);
        QCOMPARE(margins.around({0, 0, 100, 100}, cat, image).left, 0.0);
        QCOMPARE(Margins().around(extent, cat, image), extent);
    }

    void theChoiceAmongMasksFollowsTheLabels() {
        const Outline part{Box::fromCentre(500, 400, 40, 40), 0.6F, 0.8F};
        const Outline whole{Box::fromCentre(500, 400, 160, 160), 0.95F, 0.8F};
        const std::vector outlines{part, whole};
        QCOMPARE(LabelStyle().rank(outlines, {500, 400}, image).front().box, whole.extent);

        UsualSizes sizes;
        std::vector<LabelStyle::Example> examples;
        for (int index = 0; index < 30; ++index) {
            sizes.add(part.extent, cat, image);
            examples.push_back({cat, image, part.extent, true, {{500, 400}, outlines, part.extent, {1}}});
        }
        QCOMPARE(LabelStyle(sizes, examples).rank(outlines, {500, 400}, image).front().box, part.extent);
    }

    void tighteningIsOnlyForTheClassesThatItHelps() {
        std::vector<Tightening::Example> examples;
        Random random{3};
        const Box label = Box::fromCentre(500, 400, 100, 100);
        for (int index = 0; index < 40; ++index) {
            examples.push_back({cat, image, label, jittered(label, 12, random), jittered(label, 1, random)});
            examples.push_back({stain, image, label, jittered(label, 3, random), grown(label, -12)});
        }
        const auto style = std::make_shared<LabelStyle>();
        const Tightening tightening(style, examples, usualShare);
        QCOMPARE(tightening.shareOf(cat), 1.0);
        QCOMPARE(tightening.shareOf(stain), 0.0);
        QCOMPARE(tightening.apply(grown(label, 8), label, cat, image), label);
        QCOMPARE(tightening.apply(label, grown(label, -30), cat, image), label);
        QCOMPARE(tightening.apply(label, {}, cat, image), label);
        QVERIFY(!Tightening(style, std::span(examples).first(4), 0).helpsAnyClass());
    }

    void aDetectorIsTrustedFromTheScoreAtWhichItBeatsTheClick() {
        std::vector<std::pair<double, double>> trials;
        for (int index = 1; index <= 40; ++index) {
            trials.emplace_back(index / 40.0, index >= 20 ? 0.1 : -0.2);
        }
        QCOMPARE(trustedScoreOf(trials), 0.5);
        trials.resize(22);
        QVERIFY(!trustedScoreOf(trials));
    }
};

BOXWRIGHT_TEST_SUITE(SegmentingTest)
#include "segmenting_test.moc"
