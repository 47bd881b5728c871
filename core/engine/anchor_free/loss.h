#pragma once

#include "core/base/inspection.h"
#include "core/engine/nn/tensors.h"

namespace boxwright::anchor_free {

/// Four components, each over the sum of the target scores. Box: 5 × (1 − CIoU). The other three divide up
/// one binary cross-entropy against IoU-scaled targets. Object: the right classes at assigned locations.
/// Background: all classes elsewhere, but for ignore regions. Class: the wrong classes at assigned locations.
Tensor loss(const Tensor& output, const Batch& batch);

/// The output for a batch of one image, beside what `loss` wants of it.
std::vector<CellGrid> inspect(const Tensor& output, const Batch& batch);

} // namespace boxwright::anchor_free
