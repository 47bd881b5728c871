#pragma once

#include "core/base/graph.h"
#include "core/base/nms.h"

namespace boxwright {

// These rewrite a detector's graph, whose output is [1, 4 + classes, boxes].

/// Lets the graph take a batch of any size.
void allowAnyBatch(Graph& graph);

/// Ends the graph in NMS. Its output becomes [batch, rows, 6]: left, top, right, bottom, score and class,
/// best first. Rows past the last box have a score of 0.
void appendNms(Graph& graph, const NmsOptions& nms);

} // namespace boxwright
