#pragma once

#include "core/engine/nn/tensors.h"

/// Detectors that predict, at each location of three maps, the distances to an object's four sides and a
/// sigmoid for each class. Their output is [N, locations, 4 + classes], finest map first, row by row.
namespace boxwright::anchor_free {

/// [locations, 3]: each one's x, y and stride, in input pixels.
Tensor locationsOf(Size input, const at::TensorOptions& options);

/// Raw side outputs as distances, in strides.
Tensor distancesOf(const Tensor& sides);

/// Boxes from [..., 4] raw side outputs and the [..., 3] locations that they belong to.
Tensor boxesAt(const Tensor& sides, const Tensor& locations);

/// [N, locations] on the host: 0 for those in an ignore region, and 1 for the rest.
Tensor countedLocations(const Batch& batch);

/// The locations that may learn an object: on each map, those inside it among the 5×5 nearest its centre.
/// A fixed number keeps memory in proportion to the objects.
inline constexpr int maxCandidateCount = 75;
/// There is always one at least, for a box inside the input.
std::vector<int> candidatesFor(const Box& box, Size input);

} // namespace boxwright::anchor_free
