#pragma once

#include "core/synthetic/sample/packet.h"

namespace boxwright::scenes {

/// The values are class indices.
enum class PartKind { Nut = 0, Bolt = 1, Washer = 2 };

/// A fastener in its own frame, centred on the origin. A bolt's axis is x, head first; the others' is z.
struct Shape {
    PartKind kind = PartKind::Nut;
    /// Half the size of the bounding box.
    Vector extent;
    /// Of the thread or the hole.
    float radius = 0;
    /// The length of a bolt's shank that has no thread.
    float plainLength = 0;

    /// To the surface, negative inside. It may fall short of the true distance.
    [[nodiscard]] Floats distances(const Vectors& points) const;
    [[nodiscard]] Vectors normals(const Vectors& points) const;
};

struct Finish {
    Colour colour;
    /// From 0, a mirror, to 1.
    float roughness = 0;
    /// What patches of the metal have turned to, and how far, from 0 to 1.
    Colour tarnish;
    float wear = 0;
};

/// A shape that lies somewhere on the bench.
struct Part {
    Shape shape;
    Finish finish;
    Vector centre;
    /// The directions of the shape's axes.
    Vector xAxis{1, 0, 0};
    Vector yAxis{0, 1, 0};
    Vector zAxis{0, 0, 1};

    [[nodiscard]] Vector shapeFromBenchDirection(const Vector& direction) const {
        return {direction.dot(xAxis), direction.dot(yAxis), direction.dot(zAxis)};
    }
    [[nodiscard]] Vector benchFromShapeDirection(const Vector& direction) const {
        return xAxis * direction.x + yAxis * direction.y + zAxis * direction.z;
    }
    /// From points on the bench, each moved by `offset`.
    [[nodiscard]] Floats distances(const Vectors& benchPoints, const Vector& offset) const;
    /// The height of its highest point, or a little more.
    [[nodiscard]] float top() const {
        return centre.z + shape.extent.dot({std::abs(xAxis.z), std::abs(yAxis.z), std::abs(zAxis.z)});
    }

    /// Turns it about its centre, by the length of `rotation` in radians.
    void rotate(const Vector& rotation);
};

/// A part of any kind, size, finish and heading, resting on the bench at the origin.
Part randomPart(Random& random);

} // namespace boxwright::scenes
