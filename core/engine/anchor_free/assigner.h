#pragma once

#include "core/engine/nn/tensors.h"

namespace boxwright::anchor_free {

inline constexpr int locationsPerObject = 10;

/// Which locations learn which objects: one row an object of the batch, and `locationsPerObject` columns.
/// A weight of 0 marks a pair that is not used.
struct Assignment {
    /// Counts through all locations of all images.
    Tensor locations;
    /// [objects, 1] and [objects, 1, 4].
    Tensor classes;
    Tensor boxes;
    /// What the class's score should be: up to the best IoU that the object has reached.
    Tensor scores;
    /// The same, but 0 where the location's box follows another object.
    Tensor boxWeights;
};

/// Task-aligned assignment (Feng et al., arXiv 2108.07755): an object takes the candidates with the highest
/// score^0.5 × IoU^6. A location wanted by several goes to the one that its box fits best, and to any other
/// that fits about as well, so two labels on one box both train. Runs on the output's device without waiting.
Assignment assign(const Tensor& output, const Tensor& locations, const Batch& batch);

} // namespace boxwright::anchor_free
