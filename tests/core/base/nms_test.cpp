#include "core/base/nms.h"
#include "core/base/random.h"
#include "tests/support/suite.h"

using namespace boxwright;

namespace {

/// The textbook procedure, word for word.
std::vector<Detection> bruteForce(std::vector<Detection> remaining, const NmsOptions& options) {
    std::erase_if(remaining, [&](const Detection& box) { return box.score <= options.confidence.overall; });
    std::vector<Detection> kept;
    while (!remaining.empty()) {
        const auto best = std::ranges::max_element(remaining, {}, &Detection::score);
        kept.push_back(*best);
        remaining.erase(best);
        std::erase_if(remaining, [&](const Detection& box) {
            return (options.classBlind || box.classIndex == kept.back().classIndex) &&
                   iou(box.box, kept.back().box) >= options.iou;
        });
    }
    return kept;
}

} // namespace

class NmsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBoxIsSuppressedByTheBestKeptOneThatCoversIt() {
        const std::vector<Detection> boxes{
            {{4, 0, 14, 10}, 0, 0.7}, {{2, 0, 12, 10}, 0, 0.6}, {{0, 0, 10, 10}, 0, 0.9}};
        const std::vector<Survivor> survivors = traceSuppression(boxes, {});
        QCOMPARE(survivors.size(), 2U);
        QVERIFY(survivors[0].kept == 2 && survivors[0].suppressed == std::vector{1});
        QVERIFY(survivors[1].kept == 0 && survivors[1].suppressed.empty());
    }

    void bothThresholdsAreInclusive() {
        const Detection best{{0, 0, 10, 10}, 0, 0.9};
        const Detection halfOfBest{{0, 0, 10, 5}, 0, 0.8};
        const Detection atThreshold{{50, 50, 60, 60}, 0, 0.6};
        QCOMPARE(suppress({halfOfBest, best, atThreshold}, {.confidence = 0.6, .iou = 0.5}),
                 std::vector{best});
    }

    void keepsTheBestUpToTheLimit() {
        const Detection weak{{0, 0, 10, 10}, 0, 0.5};
        const Detection strong{{20, 0, 30, 10}, 0, 0.9};
        QCOMPARE(suppress({weak, strong}, {.limit = 1}), std::vector{strong});
    }

    void agreesWithBruteForce() {
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Random random{seed};
            // Coarse coordinates and scores make ties common.
            std::vector<Detection> candidates(random.index(60));
            for (Detection& candidate : candidates) {
                candidate = {Box::fromCorner(random.index(8), random.index(8), 1 + random.index(6),
                                             1 + random.index(6)),
                             random.index(3), random.index(11) / 10.0};
            }
            const NmsOptions options{.confidence = random.index(7) / 10.0,
                                     .iou = (1 + random.index(4)) / 4.0,
                                     .classBlind = random.chance(0.5)};
            QCOMPARE(suppress(candidates, options), bruteForce(candidates, options));
        }
    }
};

BOXWRIGHT_TEST_SUITE(NmsTest)
#include "nms_test.moc"
