#pragma once

#include "core/synthetic/scene/traits.h"
#include "core/synthetic/shader/shape.h"

#include <vector>

namespace boxwright::synthetic {

enum class PartKind {
    /// A tapering stroke along the first axis, whose radii are the x and y of the second.
    Limb,
    Ellipsoid,
    Cuboid,
    /// Along the first axis.
    Cylinder,
    /// Flat in the first two axes, with an outline or as a rectangle. The third axis is its normal.
    Plate,
    Panel,
};

/// Which of an object's materials a part wears. The main parts of an organic form merge into one skin.
enum class Coat { Main, Second, Accent, Dark };

struct Part {
    PartKind kind = PartKind::Ellipsoid;
    Coat coat = Coat::Main;
    Vec3 centre;
    /// From the centre to the part's sides.
    std::array<Vec3, 3> axes{};
    Outline outline;
    /// The index of the part that this one is a marking on, or −1. A marking shows only from its front.
    int host = -1;
};

/// The shape of one object in space, at any scale.
struct Form {
    std::vector<Part> parts;
    bool organic = false;
    /// How far from the front it may be seen, in radians: turned, tilted, and rolled in the picture's plane.
    float yaw = fullTurn / 2;
    float pitch = 0.6F;
    float roll = fullTurn / 2;
    float roundness = 1;
    /// As shares of the object's radius. See Surface.
    float softness = 0;
    float fraying = 0;
    float frayWavelength = 0.1F;
    float opacity = 1;
    /// A stain lies in the background, so it casts no shadow and has no rim.
    bool stain = false;
};

/// A creature, machine, flower, sign, lump, stroke or stain, by turns with the family's number.
Form randomForm(int family, Traits& traits);

/// A ring, polygon, gear or free curve.
Outline randomOutline(Traits& traits);

} // namespace boxwright::synthetic
