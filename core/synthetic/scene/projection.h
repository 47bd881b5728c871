#pragma once

#include "core/synthetic/scene/canvas.h"
#include "core/synthetic/scene/forms.h"

namespace boxwright::synthetic {

/// One flat piece of a form as the camera sees it.
struct Face {
    PlacedShape shape;
    Coat coat = Coat::Main;
    /// Greater is nearer to the camera.
    float depth = 0;
    /// A face that is not round is lit evenly, by its normal.
    bool round = true;
    Vec3 normal{0, 0, 1};
    bool marking = false;
};

/// The direction that a form is seen from, in radians.
struct Pose {
    float yaw = 0;
    float pitch = 0;
    float roll = 0;
};

struct Projection {
    /// From back to front.
    std::vector<Face> faces;
    Box bounds;
};

/// Projects a form in parallel, so that its box is centred on `centre` and `size` pixels long.
Projection project(const Form& form, const Pose& pose, Vec2 centre, float size);

} // namespace boxwright::synthetic
