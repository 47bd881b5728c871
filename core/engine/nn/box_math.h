#pragma once

#include "core/engine/nn/tensors.h"

namespace boxwright {

// Boxes lie along the last dimension as left, top, right and bottom; the other dimensions broadcast.

/// From [..., 2] centres and [..., 2] sizes.
Tensor boxesFromCentres(const Tensor& centres, const Tensor& sizes);

Tensor boxIou(const Tensor& a, const Tensor& b);

/// IoU, less penalties for the distance of the centres and for another aspect (Zheng et al., arXiv
/// 1911.08287).
Tensor completeIou(const Tensor& predicted, const Tensor& wanted);

/// [rows, columns, 2]: the column and the row of each cell.
Tensor cellCorners(std::int64_t rows, std::int64_t columns, const at::TensorOptions& options);

/// [N, rows, columns] on the host: 1 for each cell of a grid over the input, but 0 where an ignore region
/// covers the cell's centre or has its own centre in the cell.
Tensor countedCells(const Batch& batch, int rows, int columns);

} // namespace boxwright
