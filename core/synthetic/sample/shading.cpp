#include "core/synthetic/sample/shading.h"

#include "core/synthetic/sample/lanes.h"

namespace boxwright::scenes {
namespace {

/// What a metal of some roughness mirrors in `direction`: the bench below, and above it a room with a lamp.
Colour surroundings(const Vector& direction, float roughness, float lampShare, const Stage& stage,
                    const Noise& noise) {
    const float furniture = noise(2.6F * direction.x + 40, 2.6F * direction.y + 40);
    const float room = (0.13F + 0.33F * ramp(0.35F, 1, direction.z)) * (1 + (1 - roughness) * furniture);
    const float facing = direction.dot(stage.toLight);
    const float lamp =
        0.75F * ramp(0.45F, 1, facing) + 5 * (1 - roughness) * ramp(0.95F - 0.14F * roughness, 1, facing);
    const Vector toWindow(-stage.toLight.y, stage.toLight.x, 0.5F);
    const float window = 0.7F * ramp(0.6F, 0.85F, direction.dot(toWindow));
    const Colour above = grey(room + lampShare * lamp) + Colour(0.85F, 0.95F, 1.1F) * window;
    return mix(stage.benchColour * 0.55F + grey(0.02F), above, ramp(-0.25F, 0.25F, direction.z));
}

/// The bow tie of light on a face that a lathe left with fine rings.
float turnedSheen(const Vector& point, const Vector& halfway) {
    const float fromAxis = length(point.x, point.y) + 1e-3F;
    const float alongRing = (point.x * halfway.y - point.y * halfway.x) / fromAxis;
    return 1 / (1 + 70 * alongRing * alongRing);
}

/// A point on a part as the camera sees it, in the shape's frame.
struct Surface {
    Vector point;
    Vector normal;
    /// The direction of the camera's ray.
    Vector view;
    /// From 0 to 1: how much of the room, and of the lamp, the part itself leaves in sight.
    float openness = 0;
    float unshadowed = 0;
    /// 1 on a part with a hole and faces that were turned on a lathe, or else 0.
    float turned = 0;
};

Colour shade(const Part& part, const Surface& surface, const Stage& stage, const Noise& noise) {
    const auto& [point, smoothNormal, view, openness, unshadowed, turned] = surface;
    const Shape& shape = part.shape;
    const Finish& finish = part.finish;
    const Vector toLight = part.shapeFromBenchDirection(stage.toLight);

    // Offsetting by the part's place gives each its own blemishes.
    const float u = point.x + 0.6F * point.z + part.centre.x;
    const float v = point.y - 0.5F * point.z + part.centre.y;
    const float pitting = noise(u / 1.3F, v / 1.3F);
    const float patches = noise.ragged(u / 15, v / 15);
    const Vector dents(noise(u / 24, v / 24 + 9), noise(u / 24 + 31, v / 24), 0);
    const Vector normal = unit(smoothNormal + dents * 0.055F + Vector(pitting, patches, 0) * 0.022F);

    const Vector mirrored = view - normal * (2 * view.dot(normal));
    Colour light =
        surroundings(part.benchFromShapeDirection(mirrored), finish.roughness, unshadowed, stage, noise);
    light = mix(light, grey(0.2F + 0.7F * unshadowed * greater(0.0F, normal.dot(toLight))),
                0.4F * finish.roughness);

    const float fromAxis = length(point.x, point.y);
    const float rings = noise(fromAxis / 0.9F, part.centre.x);
    const float sheen = turnedSheen(point, unit(toLight - view)) * (1 + 0.3F * rings);
    // A flat face that mirrored the lamp in full would burn out to white.
    const Colour face = light * ((0.7F + 1.2F * sheen + 0.08F * rings) / (0.8F + 0.55F * light.y));
    light = mix(light, face, turned * ramp(0.9F, 1, smoothNormal.z));
    const float inHole = fromAxis < 1.02F * shape.radius ? turned : 0;
    const float depthShade = (0.35F + 0.65F * ramp(-1.1F * shape.extent.z, 0.35F * shape.extent.z, point.z)) *
                             (1 - 0.65F * inHole * ramp(shape.extent.z, 0.3F * shape.extent.z, point.z));

    const float scratches = ramp(0.72F, 0.95F, noise((u + v) / 30, (u - v) / 1.5F + 2 * dents.x));
    const float tarnished = finish.wear * ramp(-0.2F, 0.7F, patches + 0.2F * pitting + 0.6F * (1 - openness));
    const Colour metal = mix(finish.colour, finish.tarnish, tarnished) * (1 + 0.09F * pitting) +
                         grey(0.12F * finish.wear * scratches);
    // A film of oil adds colourless highlights, which is most of what shows on black parts.
    const Colour gloss = grey(0.07F * greater(0.0F, light.y - 0.7F));
    return (tinted(metal, light) + gloss) * (depthShade * (0.2F + 0.8F * openness));
}

} // namespace

Stage randomStage(const Canvas& bench, Random& random) {
    const float bearing = between(random, 0, fullTurn);
    const float slant = between(random, 0.6F, 1.05F);
    const cv::Scalar mean = cv::mean(bench);
    // Whoever takes the photo stands at the near edge of the bench.
    return {.camera = {bench.cols * between(random, 0.3F, 0.7F), bench.rows * between(random, 1.05F, 1.5F),
                       between(random, 1150, 1500)},
            .toLight = unit({slant * std::cos(bearing), slant * std::sin(bearing), 1}),
            .softness = between(random, 0.2F, 0.45F),
            .shadowDepth = between(random, 0.5F, 0.72F),
            .benchColour = Colour(mean[0], mean[1], mean[2])};
}

Vectors shadeMetal(const Part& part, const Vectors& points, const Stage& stage, const Noise& noise) {
    const Shape& shape = part.shape;
    const Vector toLight = part.shapeFromBenchDirection(stage.toLight);
    const Vector camera = part.shapeFromBenchDirection(stage.camera - part.centre);
    const Vectors normals = shape.normals(points);
    const float reach = 0.3F * shape.radius;
    const Floats clearance =
        shape.distances(packetOf([&](int lane) { return points[lane] + normals[lane] * reach; }));
    const Floats clearanceToLight = shape.distances(
        packetOf([&](int lane) { return points[lane] + normals[lane] * 2 + toLight * shape.radius; }));
    const float turned = shape.kind == PartKind::Bolt ? 0 : 1;
    return packetOf([&, part, stage, turned](int lane) {
        return shade(part,
                     {.point = points[lane],
                      .normal = normals[lane],
                      .view = unit(points[lane] - camera),
                      .openness = ramp(-0.25F, 0.6F, clearance[lane] / reach),
                      .unshadowed = ramp(-2, 1, clearanceToLight[lane]),
                      .turned = turned},
                     stage, noise);
    });
}

Floats lightBeside(const Part& part, const Vectors& points, const Stage& stage) {
    constexpr int steps = 7;
    const float top = part.top();
    const Vector climb = stage.toLight / stage.toLight.z;
    Floats shadow{};
    for (int step = 0; step < steps; ++step) {
        const float height = top * (step + 0.5F) / steps;
        const float penumbra = 1.2F + stage.softness * height;
        const Floats clearance = part.distances(points, climb * height);
        shadow = packetOf([&](int lane) {
            return greater(shadow[lane], ramp(penumbra, -0.6F * penumbra, clearance[lane]));
        });
    }
    // The room's light is lost too, on every side and most of all where the part touches.
    const Floats above = part.distances(points, {0, 0, 0.35F * top});
    const Floats beside = part.distances(points, {0, 0, 1.5F});
    return packetOf([&](int lane) {
        const float nearby = ramp(0.75F * top + 2, -0.3F * top, above[lane]);
        const float touching = ramp(4, -1, beside[lane]);
        return (1 - stage.shadowDepth * shadow[lane]) * (1 - 0.6F * nearby) * (1 - 0.55F * touching);
    });
}

} // namespace boxwright::scenes
