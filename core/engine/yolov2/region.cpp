#include "core/engine/yolov2/region.h"

#include "core/engine/nn/box_math.h"
#include "core/engine/nn/cell_grids.h"
#include "core/engine/yolov2/anchors.h"

#include <cmath>

namespace boxwright::yolov2 {
namespace {

/// [N, rows · columns · anchors, 4] in input pixels.
Tensor boxesOf(const Tensor& output, const std::vector<Anchor>& anchors) {
    std::vector<double> sides;
    for (const Anchor& anchor : anchors) {
        sides.insert(sides.end(), {anchor.width, anchor.height});
    }
    const Tensor corners = cellCorners(output.size(1), output.size(2), output.options()).unsqueeze(2);
    return boxesFromCentres((corners + output.narrow(4, 0, 2).sigmoid()) * stride,
                            output.narrow(4, 2, 2).clamp_max(8).exp() *
                                uploadLike(sides, {std::ssize(anchors), 2}, output))
        .flatten(1, 3);
}

/// One row for each prediction that is responsible for an object.
struct Targets {
    /// Counts through all predictions of all images.
    Tensor slots;
    Tensor classes;
    /// The centre within the cell, and the logarithm of the size over the anchor's.
    Tensor coordinates;
    Tensor weights;
    Tensor boxes;
    /// Cells count through all images.
    std::vector<Responsibility> responsibilities;
};

Targets targetsOf(const Batch& batch, const std::vector<Anchor>& anchors, const Tensor& output) {
    const auto cellOf = [](double centre, std::int64_t count) {
        return std::clamp<std::int64_t>(static_cast<std::int64_t>(centre / stride), 0, count - 1);
    };
    // An image and one of its objects.
    std::map<std::int64_t, std::pair<int, int>> bySlot;
    for (int image = 0; image < batch.count(); ++image) {
        for (int index = 0; index < std::ssize(batch.objects[image]); ++index) {
            if (const Object& object = batch.objects[image][index]; !object.isIgnoreRegion()) {
                const std::int64_t cell =
                    (image * output.size(1) + cellOf(object.box.centreY(), output.size(1))) * output.size(2) +
                    cellOf(object.box.centreX(), output.size(2));
                bySlot[cell * output.size(3) +
                       static_cast<int>(bestAnchor(anchors, {object.box.width(), object.box.height()}))] = {
                    image, index};
            }
        }
    }
    std::vector<std::int64_t> slots;
    std::vector<std::int64_t> classes;
    std::vector<double> numbers;
    std::vector<Responsibility> responsibilities;
    for (const auto& [slot, owner] : bySlot) {
        const Object& object = batch.objects[owner.first][owner.second];
        responsibilities.push_back({static_cast<int>(slot / output.size(3)), owner.second});
        const Box& box = object.box;
        const Anchor& anchor = anchors[slot % output.size(3)];
        slots.push_back(slot);
        classes.push_back(object.classIndex);
        numbers.insert(numbers.end(),
                       {std::fmod(box.centreX() / stride, 1), std::fmod(box.centreY() / stride, 1),
                        std::log(box.width() / anchor.width), std::log(box.height() / anchor.height),
                        2 - box.area() / Box::covering(batch.imageSize).area(), box.left, box.top, box.right,
                        box.bottom});
    }
    const std::int64_t count = std::ssize(slots);
    const auto parts = uploadLike(numbers, {count, 9}, output).split_with_sizes({4, 1, 4}, 1);
    return {uploadLike(slots, {count}, output),
            uploadLike(classes, {count, 1}, output),
            parts[0],
            parts[1],
            parts[2],
            responsibilities};
}

/// [N, predictions]: whether each box overlaps some object well. One image at a time bounds the memory.
Tensor overlapsAnObject(const Tensor& boxes, const Batch& batch) {
    std::vector<Tensor> overlaps;
    for (int image = 0; image < batch.count(); ++image) {
        std::vector<double> sides;
        for (const Object& object : batch.objects[image]) {
            sides.insert(sides.end(), {object.box.left, object.box.top, object.box.right, object.box.bottom});
        }
        overlaps.push_back(
            (boxIou(boxes[image], uploadLike(sides, {std::ssize(sides) / 4, 1, 4}, boxes)) > 0.6).any(0));
    }
    return at::stack(overlaps);
}

/// Which predictions learn what.
struct Lesson {
    Targets targets;
    /// Of each responsible box with its object.
    Tensor ious;
    /// For all predictions: 1 for those that are to have no objectness.
    Tensor background;
};

Lesson lessonFor(const Tensor& output, const Batch& batch, const std::vector<Anchor>& anchors) {
    const Targets targets = targetsOf(batch, anchors, output);
    const Tensor boxes = boxesOf(output.detach(), anchors);
    const Tensor ious = boxIou(boxes.flatten(0, 1).index_select(0, targets.slots), targets.boxes);
    const Tensor counted =
        upload(countedCells(batch, static_cast<int>(output.size(1)), static_cast<int>(output.size(2))),
               output.device());
    const Tensor background =
        (counted.unsqueeze(3) * overlapsAnObject(boxes, batch).logical_not().view(output.sizes().slice(0, 4)))
            .flatten()
            .index_fill_(0, targets.slots, 0);
    return {targets, ious, background};
}

} // namespace

Tensor regionLoss(const Tensor& output, const Batch& batch, const std::vector<Anchor>& anchors) {
    const auto [targets, ious, background] = lessonFor(output, batch, anchors);
    const Tensor rows = output.flatten(0, 3);
    const Tensor responsible = rows.index_select(0, targets.slots);

    return at::stack({(targets.weights *
                       (responsible.narrow(1, 0, 2).sigmoid() - targets.coordinates.narrow(1, 0, 2)).square())
                          .sum(),
                      (targets.weights *
                       (responsible.narrow(1, 2, 2) - targets.coordinates.narrow(1, 2, 2)).square())
                          .sum(),
                      5 * (responsible.select(1, 4).sigmoid() - ious).square().sum(),
                      (background * rows.select(1, 4).sigmoid().square()).sum(),
                      -responsible.slice(1, 5).log_softmax(1).gather(1, targets.classes).sum()}) /
           batch.count();
}

CellGrid inspectRegions(const Tensor& output, const Batch& batch, const std::vector<Anchor>& anchors) {
    const Lesson lesson = lessonFor(output, batch, anchors);
    const Tensor rows = output.flatten(0, 3);
    const Tensor predicted = at::cat({rows.narrow(1, 0, 2).sigmoid(), rows.narrow(1, 2, 2),
                                      rows.narrow(1, 4, 1).sigmoid(), rows.slice(1, 5).softmax(1)},
                                     1);
    const int classCount = static_cast<int>(rows.size(1) - 5);
    const Tensor oneHot =
        at::zeros({lesson.ious.size(0), classCount}, rows.options()).scatter_(1, lesson.targets.classes, 1);
    const Tensor targets = noTargets(rows);
    targets.select(1, 4).copy_(zeroTargetsWhere(lesson.background));
    targets.index_copy_(0, lesson.targets.slots,
                        at::cat({lesson.targets.coordinates, lesson.ious.unsqueeze(1), oneHot}, 1));

    std::vector<Channel> channels;
    for (int box = 0; box < std::ssize(anchors); ++box) {
        addChannels(
            channels, box,
            {Quantity::X, Quantity::Y, Quantity::LogWidth, Quantity::LogHeight, Quantity::Confidence});
        addClassChannels(channels, box, classCount);
    }
    CellGrid grid = cellGridOf(channels, predicted.view(output[0].sizes()), targets.view(output[0].sizes()));
    grid.responsibilities = lesson.targets.responsibilities;
    return grid;
}

Proposals decodeRegions(const Tensor& output, const std::vector<Anchor>& anchors) {
    return {boxesOf(output, anchors),
            (output.narrow(4, 4, 1).sigmoid() * output.slice(4, 5).softmax(4)).flatten(1, 3)};
}

} // namespace boxwright::yolov2
