#pragma once

#include "core/synthetic/shader/maths.h"

#include <array>

namespace boxwright::synthetic {

/// An affine map from pixels to a shape's or a texture's own coordinates.
struct Frame {
    Vec2 origin;
    Vec2 u;
    Vec2 v;
};

BOXWRIGHT_SHADER Vec2 inFrame(const Frame& frame, Vec2 pixel) {
    return {dot(pixel - frame.origin, frame.u), dot(pixel - frame.origin, frame.v)};
}

/// A closed curve around the origin, with a radius of about 1.
struct Outline {
    /// The corners of a regular polygon, or 0 for a circle.
    int corners = 0;
    /// The second to fifth harmonics of the radius: the weights of each one's cosine and sine.
    std::array<Vec2, 4> harmonics{};
    /// Teeth or petals around the rim.
    int lobes = 0;
    float lobeDepth = 0;
    /// The share of the radius that is cut out of the middle.
    float hole = 0;
};

enum class ShapeKind {
    /// An Outline in the frame.
    Blob,
    /// From −1 to 1 in the frame. It is round across, like a pipe, if its surface is.
    Rectangle,
    /// A stroke from the frame's origin to the origin plus `u`, with a radius for each end in `v`.
    Capsule,
};

struct Shape {
    ShapeKind kind = ShapeKind::Blob;
    Frame frame;
    Outline outline;
};

struct Edge {
    /// To the outline in pixels, and negative inside. It is exact only near the outline.
    float distance = 0;
    /// The x and y of the normal that the shape would have if it were inflated.
    Vec2 slope;
};

BOXWRIGHT_SHADER float radiusOf(const Outline& outline, Vec2 way) {
    float radius = 1;
    Vec2 power = way;
    for (const Vec2 harmonic : outline.harmonics) {
        power = rotated(power, way);
        radius += dot(harmonic, power);
    }
    if (outline.corners == 0 && outline.lobes == 0) {
        return radius;
    }
    const float angle = std::atan2(way.y, way.x);
    if (outline.corners > 0) {
        const float sector = fullTurn / static_cast<float>(outline.corners);
        radius *= std::cos(sector / 2) / std::cos(angle - sector * (std::floor(angle / sector) + 0.5F));
    }
    return radius * (1 - outline.lobeDepth * (1 - std::cos(angle * static_cast<float>(outline.lobes))) / 2);
}

BOXWRIGHT_SHADER Edge edgeOf(const Shape& shape, Vec2 pixel) {
    const Frame& frame = shape.frame;
    if (shape.kind == ShapeKind::Capsule) {
        const float along = saturate(dot(pixel - frame.origin, frame.u) / (dot(frame.u, frame.u) + 1e-6F));
        const Vec2 offset = pixel - frame.origin - frame.u * along;
        const float radius = mix(frame.v.x, frame.v.y, along);
        return {length(offset) - radius, offset * (1 / std::max(radius, length(offset)))};
    }
    const Vec2 point = inFrame(frame, pixel);
    if (shape.kind == ShapeKind::Rectangle) {
        return {
            std::max((std::abs(point.x) - 1) / length(frame.u), (std::abs(point.y) - 1) / length(frame.v)),
            normalized(frame.v) * (2 * saturate(point.y / 2 + 0.5F) - 1)};
    }
    const Vec2 way = normalized(point + Vec2{1e-4F, 0});
    const Vec2 outward = frame.u * way.x + frame.v * way.y;
    const float radius = std::max(0.1F, radiusOf(shape.outline, way));
    const float inner = shape.outline.hole > 0 ? radius * shape.outline.hole : -radius;
    const float across = (2 * length(point) - radius - inner) / (radius - inner);
    return {(std::abs(across) - 1) * (radius - inner) / 2 / length(outward),
            normalized(outward) * std::min(std::max(across, -1.0F), 1.0F)};
}

/// The union of some shapes, with its creases filled in over about `fillet` pixels.
BOXWRIGHT_SHADER Edge edgeOfUnion(const Shape* shapes, int count, float fillet, Vec2 pixel) {
    Edge edge = edgeOf(shapes[0], pixel);
    for (int index = 1; index < count; ++index) {
        const Edge other = edgeOf(shapes[index], pixel);
        const float share = saturate(0.5F + (edge.distance - other.distance) / (2 * fillet));
        edge = {mix(edge.distance, other.distance, share) - fillet * share * (1 - share),
                mix(edge.slope, other.slope, share)};
    }
    return edge;
}

} // namespace boxwright::synthetic
