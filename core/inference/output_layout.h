#pragma once

#include "core/base/detection.h"

#include <cstdint>
#include <span>
#include <vector>

namespace boxwright {

/// How a YOLO model's output of [batch, rows, columns] holds its boxes.
enum class OutputLayout {
    /// YOLOv8, YOLO11 and ours: a column for each box, of centre x and y, width, height and the classes'
    /// scores.
    BoxColumns,
    /// YOLOv5: a row for each box, of the same four numbers, objectness and the classes' scores.
    ObjectnessRows,
    /// The boxes are already chosen: a row for each, of left, top, right, bottom, score and class.
    EndToEnd,
};

/// The lengths of one image's output.
struct OutputShape {
    std::int64_t rows = 0;
    std::int64_t columns = 0;
};

/// None for an output of any other kind. `saysEndToEnd` is what the metadata claims, which settles the one
/// shape that two layouts share.
std::optional<OutputLayout> layoutOf(OutputShape shape, Size input, int classCount, bool saysEndToEnd);

/// For a model that does not name its classes. None unless the boxes number what YOLO's grids would give.
std::optional<int> classCountOf(OutputShape shape, Size input);

struct Decoding {
    OutputLayout layout = OutputLayout::BoxColumns;
    int classCount = 0;
    /// Whether a box is proposed for each class that is sure enough, as by our networks, or for its best
    /// class alone, as by Ultralytics.
    bool multiLabel = false;
};

/// The boxes of one image that score over `confidence`. None if the numbers cannot be what the layout says,
/// such as a score over 1 or a class that is no whole number.
std::optional<std::vector<Detection>> decodeOutput(std::span<const float> output, OutputShape shape,
                                                   const Decoding& decoding, double confidence);

} // namespace boxwright
