#pragma once

#include "core/base/inspection.h"
#include "core/engine/nn/tensors.h"
#include "core/engine/yolov1/grid.h"

namespace boxwright::yolov1 {

struct LossWeights {
    double coordinates = 5; ///< λcoord
    double noObject = 0.5;  ///< λnoobj
};

/// The five weighted sums of squared errors, each averaged over the images: centre, size, object
/// confidence, no-object confidence and class.
Tensor loss(const Tensor& output, const Batch& batch, const Grid& grid, const LossWeights& weights);

/// The output for a batch of one image, beside what `loss` wants of it.
CellGrid inspect(const Tensor& output, const Batch& batch, const Grid& grid);

} // namespace boxwright::yolov1
