#pragma once

#include "core/base/detection.h"

#include <span>
#include <vector>

/// Redmon, Divvala, Girshick and Farhadi, "You Only Look Once", arXiv 1506.02640.
namespace boxwright::yolov1 {

/// The layout of a network's output: [N, S, S, B·5 + C]. A cell holds (x, y, √w, √h, confidence) for each
/// of its boxes, and then the class probabilities.
struct Grid {
    int side = 7;     ///< S
    int boxes = 2;    ///< B
    int classes = 20; ///< C

    [[nodiscard]] int depth() const { return boxes * 5 + classes; }
};

/// What the cell that owns an object should predict.
struct CellTarget {
    int row = 0;
    int column = 0;
    /// The centre, in fractions of the cell.
    double x = 0;
    double y = 0;
    /// In fractions of the image.
    double width = 0;
    double height = 0;
    int classIndex = 0;
    /// Its index among the image's objects.
    int object = 0;
};

/// Gives each object, but for ignore regions, to the cell that holds its centre. A cell holds one object,
/// so of several it keeps the largest.
std::vector<CellTarget> assignCells(std::span<const Object> objects, Size image, int side);

} // namespace boxwright::yolov1
