#pragma once

#include "core/engine/detector.h"

namespace boxwright {

/// "red", "green" and "blue".
std::vector<std::string> rectangleClassNames();

/// Images of two or three coloured rectangles on noise: data to learn from that needs no files.
Batch drawRectangles(int count, Size size, std::uint64_t seed);

/// The F1 score, at IoU 0.5, of the detector at its own thresholds on a batch from `drawRectangles`.
double scoreOnRectangles(const Detector& detector, const Batch& batch);

} // namespace boxwright
