#include "core/base/nms.h"
#include "core/base/random.h"
#include "core/base/tiling.h"
#include "tests/support/suite.h"

using namespace boxwright;

namespace {

bool holds(const Tile& tile, const Box& box) {
    return intersection(tile.box(), box) == box;
}

Box randomBox(Random& random, Size image, double maxSide) {
    const double width = random.uniform(1, std::min<double>(image.width, maxSide));
    const double height = random.uniform(1, std::min<double>(image.height, maxSide));
    return Box::fromCorner(random.uniform(0, image.width - width), random.uniform(0, image.height - height),
                           width, height);
}

} // namespace

class TilingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySmallObjectIsWholeInATrainingTile() {
        Random random{1};
        for (int round = 0; round < 300; ++round) {
            const Size image{100 + random.index(3000), 100 + random.index(3000)};
            const Box box = randomBox(random, image, 79);
            QVERIFY(std::ranges::any_of(tilesForTraining(image, {320, 320}),
                                        [&](const Tile& tile) { return holds(tile, box); }));
        }
    }

    void anObjectComesOutOnceAndWholeWhereverTheSeamsLie() {
        Random random{2};
        for (int round = 0; round < 3000; ++round) {
            const int side = 32 * (2 + random.index(40));
            const Size image{50 + random.index(9000), 50 + random.index(9000)};
            const DetectionTiles tiles(image, {side, side});
            const Box box = randomBox(random, image, side * 1.2);
            std::vector<std::vector<Detection>> found;
            for (const Tile& tile : tiles.all()) {
                QVERIFY(tile.left % 32 + tile.top % 32 + tile.size.width % 32 + tile.size.height % 32 == 0);
                const Box seen = intersection(box, tile.box());
                found.emplace_back(seen.isEmpty() ? 0 : 1, Detection{seen, 0, random.uniform(0.6, 1)});
            }
            const std::vector<Detection> kept = suppress(tiles.join(found), {});
            QVERIFY(kept.size() == 1 && kept.front().box == box);
        }
    }

    void anObjectThatIsMostlyCutOffIsIgnored() {
        const std::vector<Object> objects{
            {{95, 110, 115, 130}, 1}, {{85, 150, 105, 170}, 2}, {{0, 0, 20, 20}}};
        const std::vector<Object> expected{{{0, 10, 15, 30}, 1},
                                           {.box = {0, 50, 5, 70}, .classIndex = 2, .crowd = true}};
        QVERIFY(objectsIn({100, 100, {100, 100}}, objects) == expected);
        const Tile busiest = busiestTile({1000, 1000}, {100, 100},
                                         {{{800, 500, 810, 510}}, {{812, 500, 822, 510}}, objects[2]});
        QVERIFY(holds(busiest, {800, 500, 817, 510}));
    }
};

BOXWRIGHT_TEST_SUITE(TilingTest)
#include "tiling_test.moc"
