#pragma once

#include "core/base/detection.h"

#include <span>
#include <vector>

namespace boxwright {

/// What a number in a cell's vector means. The values are stored in run files.
enum class Quantity {
    /// The centre, in fractions of the cell.
    X = 0,
    Y = 1,
    /// The root of a fraction of the input.
    RootWidth = 2,
    RootHeight = 3,
    /// The logarithm of the size over the anchor's.
    LogWidth = 4,
    LogHeight = 5,
    /// From the cell's centre to a side, in cells.
    Left = 6,
    Top = 7,
    Right = 8,
    Bottom = 9,
    Confidence = 10,
    Class = 11,
};

struct Channel {
    Quantity quantity = Quantity::X;
    /// Which of the cell's boxes it belongs to; −1 when it is the whole cell's.
    int box = -1;
    int classIndex = -1;

    bool operator==(const Channel&) const = default;
};

/// A cell that is to learn an object.
struct Responsibility {
    int cell = 0;
    int object = 0;

    bool operator==(const Responsibility&) const = default;
};

/// One map of a network's output, over its whole input. Cells count row by row.
struct CellGrid {
    int rows = 0;
    int columns = 0;
    int boxesPerCell = 1;
    std::vector<Channel> channels;
    /// One vector a cell, back to back.
    std::vector<float> predicted;
    /// What the loss pulls each of those numbers towards; NaN where it leaves one alone.
    std::vector<float> targets;
    std::vector<Responsibility> responsibilities;

    [[nodiscard]] int cellCount() const { return rows * columns; }
    [[nodiscard]] std::span<const float> predictedAt(int cell) const;
    [[nodiscard]] std::span<const float> targetsAt(int cell) const;
    /// From 0 to 1: that of the cell's surest box or, where boxes have none, its best class score.
    [[nodiscard]] double confidenceAt(int cell) const;
    /// The likeliest class of the cell's surest box, and its probability.
    [[nodiscard]] std::pair<int, double> classAt(int cell) const;
};

struct CellAddress {
    int grid = 0;
    int cell = 0;

    bool operator==(const CellAddress&) const = default;
};

/// What goes on inside a detector on one image. All boxes are in one frame.
struct Inspection {
    /// What the grids cover: the image and its padding.
    Box input;
    std::vector<Object> objects;
    /// The finest first.
    std::vector<CellGrid> grids;
    /// Before NMS, and the cell that each comes from.
    std::vector<Detection> proposals;
    std::vector<CellAddress> origins;

    [[nodiscard]] Box boxOf(CellAddress address) const;
    /// None outside the input.
    [[nodiscard]] std::optional<CellAddress> cellAt(int grid, double x, double y) const;
    /// The objects that no cell learns, because another object took theirs.
    [[nodiscard]] std::vector<int> lostObjects() const;
};

} // namespace boxwright
