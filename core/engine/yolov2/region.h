#pragma once

#include "core/base/model_spec.h"
#include "core/engine/nn/model.h"

// The output is [N, rows, columns, anchors, 5 + classes]: x, y, width, height and objectness, and then the
// classes, all before their sigmoid, exponential or softmax.

namespace boxwright::yolov2 {

inline constexpr int stride = 32;

/// Five components, averaged over the images. An object takes the best-shaped anchor of its cell. Centre and
/// size: squared errors, weighted by 2 − w·h. Object: 5 × the squared error against the IoU. No object: the
/// square of every other objectness, unless its box overlaps an object by more than 0.6. Class:
/// cross-entropy.
Tensor regionLoss(const Tensor& output, const Batch& batch, const std::vector<Anchor>& anchors);

/// The output for a batch of one image, beside what `regionLoss` wants of it.
CellGrid inspectRegions(const Tensor& output, const Batch& batch, const std::vector<Anchor>& anchors);

Proposals decodeRegions(const Tensor& output, const std::vector<Anchor>& anchors);

} // namespace boxwright::yolov2
