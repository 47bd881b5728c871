#include "core/synthetic/extents.h"
#include "core/synthetic/scene/composition.h"
#include "core/synthetic/scene/materials.h"
#include "core/synthetic/scene/projection.h"
#include "core/synthetic/scene_generator.h"
#include "tests/support/suite.h"

#include <set>

using namespace boxwright;
using namespace boxwright::synthetic;

namespace {

constexpr int side = 64;

/// One that changes nothing.
Camera plainCamera() {
    Camera camera{.colourMatrix = {Rgb{1, 0, 0}, Rgb{0, 1, 0}, Rgb{0, 0, 1}}, .bottomRight = {side, side}};
    camera.lens[lensRadius][lensRadius] = 1;
    return camera;
}

Surface plainSurface(Rgb colour, InstanceId instance) {
    return {.material = plainMaterial(colour), .texture = frameOf({}, {9, 0}, {0, 9}), .instance = instance};
}

struct Picture {
    std::vector<std::uint8_t> pixels = std::vector<std::uint8_t>(Image::byteCount({side, side}));
    std::vector<Box> extents;
};

Picture photograph(Canvas& canvas, int instanceCount) {
    canvas.photograph(plainCamera());
    Picture picture;
    const std::unique_ptr<Renderer> renderer = makeCpuRenderer();
    picture.extents = visibleExtents(renderer->render(canvas.drawing(), picture.pixels), side, instanceCount);
    return picture;
}

} // namespace

class SceneGeneratorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSceneFollowsFromItsSeedAndNumberAlone() {
        Batch three = SceneGenerator().generate(1, 10, 3, side);
        const Batch last = SceneGenerator().generate(1, 12, 1, side);
        QVERIFY(std::ranges::equal(three.pixelsOf(2), last.pixels));
        QVERIFY(three.objects[2] == last.objects[0]);
        QVERIFY(!std::ranges::equal(three.pixelsOf(1), last.pixels));
        QVERIFY(SceneGenerator().generate(2, 12, 1, side).pixels != last.pixels);
    }

    void aBoxIsWhatShowsOfItsObject() {
        Canvas canvas(side, 1);
        canvas.paint(plainSurface({0, 1, 0}, 3), blob({20, 20}, {4, 0}, {0, 4}));
        canvas.paint(plainSurface({1, 0, 0}, 1), rectangle({25, 20}, {15, 0}, {0, 10}));
        canvas.paint(plainSurface({0, 0, 1}, 2), rectangle({55, 30}, {25, 0}, {0, 25}));
        Surface shadow = plainSurface({}, 0);
        shadow.opacity = 0.4F;
        canvas.paint(shadow, rectangle({12, 32}, {12, 0}, {0, 40}));

        const Picture picture = photograph(canvas, 3);
        QVERIFY((picture.extents == std::vector<Box>{{10, 10, 30, 30}, {30, 5, 64, 55}, {}}));
        const auto colourAt = [&](int column, int row) {
            const auto first = picture.pixels.begin() + Image::channels * (row * side + column);
            return QList<int>(first, first + Image::channels);
        };
        QCOMPARE(colourAt(20, 20), QList({153, 0, 0}));
        QCOMPARE(colourAt(27, 20), QList({255, 0, 0}));
        QCOMPARE(colourAt(35, 20), QList({0, 0, 255}));
    }

    void everyFormIsPaintedWhereItWasPlaced() {
        for (int family = 0; family < formFamilyCount; ++family) {
            Traits traits(Random{static_cast<std::uint64_t>(family)});
            const Projection projection =
                project(randomForm(family, traits),
                        {traits.within(0.6F), traits.within(0.6F), traits.angle()}, {32, 32}, 48);
            Canvas canvas(side, 1);
            for (const Face& face : projection.faces) {
                canvas.paint(plainSurface(grey(1), 1), face.shape);
            }
            const Box extent = photograph(canvas, 1).extents.front();
            QCOMPARE(intersection(extent, {7, 7, 57, 57}).area(), extent.area());
            QCOMPARE_GE(std::max(extent.width(), extent.height()), 24);
        }
    }

    void labelsAreInsideTheSceneAndCoverTheClasses() {
        const Batch batch = SceneGenerator().generate(0, 0, 300, side);
        std::set<int> classes;
        std::array<int, 3> counts{};
        for (const std::vector<Object>& objects : batch.objects) {
            for (const Object& object : objects) {
                QVERIFY(!object.box.isEmpty() &&
                        intersection(object.box, Box::covering(batch.imageSize)) == object.box);
                if (!object.isIgnoreRegion()) {
                    classes.insert(object.classIndex);
                    ++counts.at(object.classIndex == 0 ? 0 : object.classIndex <= formFamilyCount ? 1 : 2);
                }
            }
        }
        QVERIFY(counts[0] == counts[1] && counts[0] == counts[2]);
        QCOMPARE_LT(*classes.rbegin(), sceneClassCount());
        QCOMPARE_GE(classes.size(), 0.95 * sceneClassCount());
    }
};

BOXWRIGHT_TEST_SUITE(SceneGeneratorTest)
#include "scene_generator_test.moc"
