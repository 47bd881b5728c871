#pragma once

#include "core/synthetic/sample/part.h"

namespace boxwright::scenes {

/// The camera and the light of one scene. A point on the bench keeps its x and y in the image.
struct Stage {
    Vector camera;
    /// Of unit length.
    Vector toLight;
    /// How much a shadow's edge widens with each pixel of height.
    float softness = 0;
    /// The share of the bench's light that a full shadow takes.
    float shadowDepth = 0;
    /// What metal reflects of the bench.
    Colour benchColour;

    [[nodiscard]] cv::Point2f imageFromBench(const Vector& point) const {
        const Vector onBench = camera + (point - camera) * (camera.z / (camera.z - point.z));
        return {onBench.x, onBench.y};
    }
};

Stage randomStage(const Canvas& bench, Random& random);

/// The light that leaves points on a part's surface, in the shape's frame, towards the camera.
Vectors shadeMetal(const Part& part, const Vectors& points, const Stage& stage, const Noise& noise);

/// The share of their light that points on the bench keep beside `part`.
Floats lightBeside(const Part& part, const Vectors& points, const Stage& stage);

} // namespace boxwright::scenes
