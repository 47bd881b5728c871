#pragma once

#include "core/base/random.h"
#include "core/synthetic/scene/canvas.h"

namespace boxwright::synthetic {

/// An object has one of each, chosen independently, so that a model must learn both shape and texture.
inline constexpr int formFamilyCount = 128;
inline constexpr int materialFamilyCount = 63;

/// An object of a scene, before it is known how much of it shows.
struct Instance {
    int form = 0;
    int material = 0;
    /// About its box if nothing hid it.
    Box bounds;
};

/// Adds one image to the canvas. The object at index i has the InstanceId i + 1.
std::vector<Instance> composeScene(Canvas& canvas, Random random);

} // namespace boxwright::synthetic
