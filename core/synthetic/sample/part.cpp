#include "core/synthetic/sample/part.h"

#include "core/synthetic/sample/lanes.h"

#include <opencv2/core/affine.hpp>

#include <array>

namespace boxwright::scenes {
namespace {

constexpr float cos30 = 0.866025F;
// Close to a metric bolt's proportions, in thread radii.
constexpr float headApothem = 1.6F;
constexpr float headLength = 1.3F;
constexpr float threadPitch = 0.44F;
constexpr float threadDepth = 0.22F;

/// What lies inside both shapes, with the edge between them rounded over about `width`.
float bevelled(float first, float second, float width) {
    const float nearness = greater(width - std::abs(first - second), 0.0F);
    return greater(first, second) + nearness * nearness * (0.25F / width);
}

/// A hexagonal prism whose corners are turned down to a cone at both ends. Its axis is z; its flats face y.
float hexagon(const Vector& point, float apothem, float halfLength) {
    const float y = std::abs(point.y);
    const float sides = bevelled(y, cos30 * std::abs(point.x) + 0.5F * y, 1.5F) - apothem;
    const float ends = std::abs(point.z) - halfLength;
    const float chamfer = cos30 * ends + 0.5F * (length(point.x, point.y) - 0.94F * apothem);
    return bevelled(sides, greater(ends, chamfer), 1.5F);
}

/// How far a thread is cut below its crest. The distance `across` the axis slants it like a helix.
float threadCut(float along, float across, float radius) {
    const float pitch = threadPitch * radius;
    const float fromCrest = offGrid(along + 0.22F * threadPitch * across, pitch);
    return threadDepth * radius * ramp(0, pitch / 2, fromCrest);
}

float nut(const Shape& shape, const Vector& point) {
    const float fromAxis = length(point.x, point.y);
    const float body = hexagon(point, shape.extent.y, shape.extent.z);
    const float thread = 0.65F * (shape.radius - threadCut(point.z, point.y, shape.radius) - fromAxis);
    const float countersink = 0.707F * (std::abs(point.z) - shape.extent.z + 1.1F * shape.radius - fromAxis);
    return greater(body, greater(thread, countersink));
}

float bolt(const Shape& shape, const Vector& point) {
    const float radius = shape.radius;
    const float fromHead = point.x + shape.extent.x - headLength * radius;
    const float pastTip = point.x - shape.extent.x;
    const float fromAxis = length(point.y, point.z);

    const float pastCrest = fromAxis - radius;
    const float threaded = ramp(0, 0.6F * radius, fromHead - shape.plainLength);
    const float thread = 0.65F * (pastCrest + threaded * threadCut(point.x, point.y, radius));
    const float ends =
        greater(greater(-fromHead - 1, pastTip), 0.707F * (pastTip + fromAxis - 0.72F * radius));
    const float shank = greater(pastCrest < 1 ? thread : pastCrest, ends);
    const float halfHead = headLength * radius / 2;
    return lesser(shank, hexagon({point.y, point.z, fromHead + halfHead}, shape.extent.z, halfHead));
}

float washer(const Shape& shape, const Vector& point) {
    const float fromAxis = length(point.x, point.y);
    const float rims = greater(fromAxis - shape.extent.x, shape.radius - fromAxis);
    return bevelled(rims, std::abs(point.z) - shape.extent.z, 1.1F * shape.extent.z);
}

Shape randomShape(Random& random) {
    const auto kind = static_cast<PartKind>(random.index(3));
    if (kind == PartKind::Nut) {
        const float apothem = between(random, 22, 40);
        return {kind, {apothem / cos30, apothem, 0.48F * apothem}, apothem / headApothem};
    }
    if (kind == PartKind::Washer) {
        const float outer = between(random, 25, 50);
        return {kind, {outer, outer, 1.2F + 0.05F * outer}, outer * between(random, 0.34F, 0.56F)};
    }
    const float radius = between(random, 10.5F, 17);
    const float half = between(random, 4 * radius, 86);
    const float plain = random.chance(0.4) ? half * between(random, 0.45F, 0.8F) : 0.15F * radius;
    return {kind, {half, headApothem * radius / cos30, headApothem * radius}, radius, plain};
}

Finish randomFinish(Random& random) {
    const Finish steel{{0.5F, 0.5F, 0.5F}, 0.45F, {0.2F, 0.15F, 0.11F}};
    const Finish zinc{{0.68F, 0.73F, 0.8F}, 0.25F, {0.4F, 0.42F, 0.42F}};
    const Finish brass{{0.78F, 0.55F, 0.2F}, 0.3F, {0.34F, 0.22F, 0.08F}};
    const Finish blackOxide{{0.06F, 0.062F, 0.07F}, 0.4F, {0.11F, 0.095F, 0.085F}};
    const std::array finishes{steel, steel, zinc, zinc, brass, blackOxide};

    Finish finish = finishes.at(random.index(finishes.size()));
    finish.colour *= between(random, 0.85F, 1.1F);
    finish.roughness += between(random, -0.1F, 0.15F);
    finish.wear = between(random, 0.25F, 0.85F);
    return finish;
}

} // namespace

Floats Shape::distances(const Vectors& points) const {
    if (kind == PartKind::Nut) {
        return packetOf([&points, *this](int lane) { return nut(*this, points[lane]); });
    }
    if (kind == PartKind::Bolt) {
        return packetOf([&points, *this](int lane) { return bolt(*this, points[lane]); });
    }
    return packetOf([&points, *this](int lane) { return washer(*this, points[lane]); });
}

Vectors Shape::normals(const Vectors& points) const {
    constexpr float step = 0.1F;
    const auto beside = [&](const Vector& offset) {
        return distances(packetOf([&points, offset](int lane) { return points[lane] + offset; }));
    };
    const Floats here = distances(points);
    const Vectors ahead{beside({step, 0, 0}), beside({0, step, 0}), beside({0, 0, step})};
    return packetOf([&](int lane) { return unit(ahead[lane] - Vector(here[lane], here[lane], here[lane])); });
}

Floats Part::distances(const Vectors& benchPoints, const Vector& offset) const {
    return shape.distances(
        packetOf([&](int lane) { return shapeFromBenchDirection(benchPoints[lane] + offset - centre); }));
}

void Part::rotate(const Vector& rotation) {
    const cv::Affine3f turn(cv::Vec3f(rotation.x, rotation.y, rotation.z));
    for (Vector* axis : {&xAxis, &yAxis, &zAxis}) {
        *axis = turn * *axis;
    }
}

Part randomPart(Random& random) {
    Part part{.shape = randomShape(random), .finish = randomFinish(random)};
    part.centre.z = part.shape.extent.z;
    if (part.shape.kind == PartKind::Bolt) {
        // It rests on its head and its tip.
        const float drop = (part.shape.extent.z - part.shape.radius) / 2;
        part.rotate({0, drop / part.shape.extent.x, 0});
        part.centre.z -= drop;
    }
    part.rotate({0, 0, between(random, 0, fullTurn)});
    return part;
}

} // namespace boxwright::scenes
