#pragma once

#include "core/base/graph.h"

#include <span>

namespace boxwright {

// Static quantization of a detector's graph to 8 bits, as QuantizeLinear and DequantizeLinear pairs. The
// last convolutions and the decoding of boxes stay in full precision, where rounding would move edges.

/// A graph with the same input whose output is the lowest and the highest value of each activation that
/// quantize() needs a range for.
Graph calibrationGraph(Graph graph);

/// `ranges` has the layout of that graph's output.
void quantize(Graph& graph, std::span<const float> ranges);

} // namespace boxwright
