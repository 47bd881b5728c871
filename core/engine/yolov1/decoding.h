#pragma once

#include "core/engine/nn/model.h"
#include "core/engine/yolov1/grid.h"

namespace boxwright::yolov1 {

/// The S·S·B boxes of each image. A box's score is its confidence times the cell's class probability.
Proposals decode(const Tensor& output, const Grid& grid, Size input);

} // namespace boxwright::yolov1
