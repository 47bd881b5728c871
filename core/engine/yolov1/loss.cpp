#include "core/engine/yolov1/loss.h"

#include "core/engine/nn/box_math.h"
#include "core/engine/nn/cell_grids.h"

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

/// [cells of all images, B, 5].
Tensor boxesIn(const Tensor& cells, const Grid& grid) {
    return cells.narrow(1, 0, grid.boxes * 5).unflatten(1, {grid.boxes, 5});
}

/// Which boxes learn what.
struct Lesson {
    Targets targets;
    /// [objects, B], for the boxes of each cell that owns an object. `responsible` is 1 or 0.
    Tensor ious;
    Tensor responsible;
    /// [cells of all images, B]: 1 for the boxes that are to have no confidence.
    Tensor background;
    /// [objects, C].
    Tensor oneHot;
};

Lesson lessonFor(const Tensor& cells, const Batch& batch, const Grid& grid) {
    const Targets targets = targetsOf(batch, grid.side, cells);
    const Tensor coordinates = boxesIn(cells.detach(), grid).index_select(0, targets.cells).narrow(2, 0, 4);
    const Tensor wanted = targets.coordinates.unsqueeze(1);
    const Tensor ious = boxIou(boxesOf(coordinates, grid.side), boxesOf(wanted, grid.side));

    // Any overlap beats any distance, so the nearest box is responsible only when none overlaps.
    const Tensor best =
        at::where(ious > 0, ious, -(coordinates - wanted).square().sum(2)).argmax(1, /*keepdim=*/true);
    const Tensor responsible = at::zeros_like(ious).scatter_(1, best, 1);
    const Tensor background = upload(countedCells(batch, grid.side, grid.side), cells.device())
                                  .to(cells.scalar_type())
                                  .view({-1, 1})
                                  .repeat({1, grid.boxes})
                                  .index_copy_(0, targets.cells, 1 - responsible);
    const Tensor oneHot =
        at::zeros({ious.size(0), grid.classes}, ious.options()).scatter_(1, targets.classes.unsqueeze(1), 1);
    return {targets, ious, responsible, background, oneHot};
}

} // namespace

Tensor loss(const Tensor& output, const Batch& batch, const Grid& grid, const LossWeights& weights) {
    const Tensor cells = output.reshape({-1, grid.depth()});
    const auto [targets, ious, responsible, background, oneHot] = lessonFor(cells, batch, grid);
    const Tensor allBoxes = boxesIn(cells, grid);
    const Tensor boxes = allBoxes.index_select(0, targets.cells);
    const Tensor errors = (boxes.narrow(2, 0, 4) - targets.coordinates.unsqueeze(1)).square();
    const Tensor classes = cells.narrow(1, grid.boxes * 5, grid.classes).index_select(0, targets.cells);

    return at::stack({weights.coordinates * (responsible * errors.narrow(2, 0, 2).sum(2)).sum(),
                      weights.coordinates * (responsible * errors.narrow(2, 2, 2).sum(2)).sum(),
                      (responsible * (boxes.select(2, 4) - ious).square()).sum(),
                      weights.noObject * (background * allBoxes.select(2, 4).square()).sum(),
                      (classes - oneHot).square().sum()}) /
           batch.count();
}

CellGrid inspect(const Tensor& output, const Batch& batch, const Grid& grid) {
    const Tensor cells = output.reshape({-1, grid.depth()});
    const Lesson lesson = lessonFor(cells, batch, grid);
    const Tensor owners = lesson.targets.cells;
    const Tensor best = lesson.responsible.argmax(1, /*keepdim=*/true);

    const Tensor targets = noTargets(cells);
    boxesIn(targets, grid).select(2, 4).copy_(zeroTargetsWhere(lesson.background));
    boxesIn(targets, grid)
        .index_put_({owners, best.squeeze(1)},
                    at::cat({lesson.targets.coordinates, lesson.ious.gather(1, best)}, 1));
    targets.slice(1, grid.boxes * 5).index_copy_(0, owners, lesson.oneHot);

    std::vector<Channel> channels;
    for (int box = 0; box < grid.boxes; ++box) {
        addChannels(
            channels, box,
            {Quantity::X, Quantity::Y, Quantity::RootWidth, Quantity::RootHeight, Quantity::Confidence});
    }
    addClassChannels(channels, -1, grid.classes);
    CellGrid result = cellGridOf(channels, output[0], targets.view(output[0].sizes()));
    for (const CellTarget& target : assignCells(batch.objects.front(), batch.imageSize, grid.side)) {
        result.responsibilities.push_back({target.row * grid.side + target.column, target.object});
    }
    return result;
}

} // namespace boxwright::yolov1
