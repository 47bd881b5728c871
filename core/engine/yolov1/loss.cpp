#include "core/engine/yolov1/loss.h"

#include "core/engine/nn/box_math.h"

#include <cmath>

namespace boxwright::yolov1 {
namespace {

/// One row for each cell of the batch that owns an object.
struct Targets {
    /// Counts through all cells of all images.
    Tensor cells;
    Tensor classes;
    /// x, y, √w and √h.
    Tensor coordinates;
};

Targets targetsOf(const Batch& batch, int side, const Tensor& like) {
    std::vector<std::int64_t> cells;
    std::vector<std::int64_t> classes;
    std::vector<double> coordinates;
    for (int image = 0; image < batch.count(); ++image) {
        for (const CellTarget& target : assignCells(batch.objects[image], batch.imageSize, side)) {
            cells.push_back((image * side + target.row) * side + target.column);
            classes.push_back(target.classIndex);
            coordinates.insert(coordinates.end(),
                               {target.x, target.y, std::sqrt(target.width), std::sqrt(target.height)});
        }
    }
    const std::int64_t count = std::ssize(cells);
    return {uploadLike(cells, {count}, like), uploadLike(classes, {count}, like),
            uploadLike(coordinates, {count, 4}, like)};
}

/// In fractions of the image from the cell's corner, which is all that IoU within one cell needs.
Tensor boxesOf(const Tensor& coordinates, int side) {
    return boxesFromCentres(coordinates.narrow(-1, 0, 2) / side, coordinates.narrow(-1, 2, 2).square());
}

} // namespace

Tensor loss(const Tensor& output, const Batch& batch, const Grid& grid, const LossWeights& weights) {
    const Targets targets = targetsOf(batch, grid.side, output);
    const Tensor cells = output.reshape({-1, grid.depth()});
    const Tensor allBoxes = cells.narrow(1, 0, grid.boxes * 5).unflatten(1, {grid.boxes, 5});

    // [objects, B, ...]: the boxes of each cell that owns an object.
    const Tensor boxes = allBoxes.index_select(0, targets.cells);
    const Tensor coordinates = boxes.narrow(2, 0, 4);
    const Tensor wanted = targets.coordinates.unsqueeze(1);
    const Tensor errors = (coordinates - wanted).square();
    const Tensor ious = boxIou(boxesOf(coordinates.detach(), grid.side), boxesOf(wanted, grid.side));

    // Any overlap beats any distance, so the nearest box is responsible only when none overlaps.
    const Tensor best = at::where(ious > 0, ious, -errors.detach().sum(2)).argmax(1, /*keepdim=*/true);
    const Tensor responsible = at::zeros_like(ious).scatter_(1, best, 1);
    const Tensor background = upload(countedCells(batch, grid.side, grid.side), output.device())
                                  .to(output.scalar_type())
                                  .view({-1, 1})
                                  .repeat({1, grid.boxes})
                                  .index_copy_(0, targets.cells, 1 - responsible);

    const Tensor classes = cells.narrow(1, grid.boxes * 5, grid.classes).index_select(0, targets.cells);
    const Tensor oneHot = at::zeros_like(classes).scatter_(1, targets.classes.unsqueeze(1), 1);

    return at::stack({weights.coordinates * (responsible * errors.narrow(2, 0, 2).sum(2)).sum(),
                      weights.coordinates * (responsible * errors.narrow(2, 2, 2).sum(2)).sum(),
                      (responsible * (boxes.select(2, 4) - ious).square()).sum(),
                      weights.noObject * (background * allBoxes.select(2, 4).square()).sum(),
                      (classes - oneHot).square().sum()}) /
           batch.count();
}

} // namespace boxwright::yolov1
