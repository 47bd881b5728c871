#pragma once

#include "core/engine/detector.h"
#include "core/engine/families.h"

namespace boxwright {

/// "red", "green" and "blue".
std::vector<std::string> rectangleClassNames();

/// Images of two or three coloured rectangles on noise: data to learn from that needs no files.
Batch drawRectangles(int count, Size size, std::uint64_t seed);

/// Fills in the classes, and plans on a sample of rectangles.
ModelPlan planForRectangles(ModelRequest request);
/// A narrow network on a small input, which any CPU trains in seconds.
ModelPlan smallPlanForRectangles(const std::string& family, BackboneKind backbone = BackboneKind::Own);

/// The F1 score, at IoU 0.5, of the detector at its own thresholds on a batch from `drawRectangles`.
double scoreOnRectangles(const Detector& detector, const Batch& batch);

} // namespace boxwright
