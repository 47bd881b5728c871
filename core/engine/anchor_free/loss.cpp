#include "core/engine/anchor_free/loss.h"

#include "core/engine/anchor_free/assigner.h"
#include "core/engine/anchor_free/locations.h"
#include "core/engine/backbones/backbone.h"
#include "core/engine/nn/box_math.h"
#include "core/engine/nn/cell_grids.h"

namespace boxwright::anchor_free {
namespace {

/// [locations of all images, classes].
Tensor classTargets(const Assignment& assigned, const Tensor& rows) {
    const std::int64_t classCount = rows.size(1) - 4;
    return at::zeros({rows.size(0) * classCount}, rows.options())
        .scatter_reduce_(0, (assigned.locations * classCount + assigned.classes).flatten(),
                         assigned.scores.flatten(), "amax")
        .view({-1, classCount});
}

/// [locations, 4 + classes] for one image, with the sides in strides.
Tensor targetsOf(const Assignment& assigned, const Tensor& rows, const Tensor& locations,
                 const Batch& batch) {
    const Tensor learning = assigned.boxWeights > 0;
    const Tensor chosen = assigned.locations.index({learning});
    const Tensor boxes = assigned.boxes.expand({-1, locationsPerObject, -1}).index({learning});
    const Tensor places = rowsOf(locations, chosen);
    const Tensor centres = places.narrow(1, 0, 2);
    const Tensor sides = at::cat({centres - boxes.narrow(1, 0, 2), boxes.narrow(1, 2, 2) - centres}, 1) /
                         places.narrow(1, 2, 1);
    const Tensor classes = classTargets(assigned, rows);
    return at::cat(
        {noTargets(rows.narrow(1, 0, 4)).index_copy_(0, chosen, sides),
         classes + zeroTargetsWhere(countedLocations(batch).view({-1, 1}) + classes.amax(1, true))},
        1);
}

/// Here a cell counts through all maps.
std::vector<Responsibility> responsibilitiesOf(const Assignment& assigned, std::span<const Object> objects) {
    const std::vector<int> locations = numbersOf<int>(assigned.locations);
    const std::vector<float> scores = numbersOf<float>(assigned.scores);
    std::vector<Responsibility> responsibilities;
    std::size_t pair = 0;
    for (int object = 0; object < std::ssize(objects); ++object) {
        for (int choice = 0; choice < locationsPerObject && !objects[object].isIgnoreRegion();
             ++choice, ++pair) {
            if (scores[pair] > 0) {
                responsibilities.push_back({locations[pair], object});
            }
        }
    }
    return responsibilities;
}

} // namespace

Tensor loss(const Tensor& output, const Batch& batch) {
    const Tensor locations = locationsOf(batch.imageSize, output.options());
    const Assignment assigned = assign(output, locations, batch);
    const Tensor rows = output.flatten(0, 1);

    const Tensor predicted = boxesAt(rowsOf(rows.narrow(1, 0, 4), assigned.locations),
                                     rowsOf(locations, assigned.locations % output.size(1)));
    const Tensor box = 5 * (assigned.boxWeights * (1 - completeIou(predicted, assigned.boxes))).sum();

    const Tensor targets = classTargets(assigned, rows);
    const Tensor logits = rows.slice(1, 4).contiguous();
    const Tensor errors = at::softplus(logits) - targets * logits;
    const Tensor right = targets.sign();
    const Tensor foreground = right.amax(1, /*keepdim=*/true);
    const Tensor background = (1 - foreground) * upload(countedLocations(batch), rows.device()).view({-1, 1});

    return at::stack({box, (errors * right).sum(), (errors * background).sum(),
                      (errors * (foreground - right)).sum()}) /
           targets.sum().clamp_min(1);
}

std::vector<CellGrid> inspect(const Tensor& output, const Batch& batch) {
    const Tensor locations = locationsOf(batch.imageSize, output.options());
    const Assignment assigned = assign(output, locations, batch);
    const Tensor rows = output[0];
    const Tensor predicted = at::cat({distancesOf(rows.narrow(1, 0, 4)), rows.slice(1, 4).sigmoid()}, 1);
    const Tensor targets = targetsOf(assigned, rows, locations, batch);
    const std::vector<Responsibility> responsibilities = responsibilitiesOf(assigned, batch.objects.front());

    std::vector<Channel> channels;
    addChannels(channels, -1, {Quantity::Left, Quantity::Top, Quantity::Right, Quantity::Bottom});
    addClassChannels(channels, -1, static_cast<int>(rows.size(1) - 4));

    std::vector<CellGrid> grids;
    int first = 0;
    for (const int stride : featureStrides) {
        const int height = batch.imageSize.height / stride;
        const int width = batch.imageSize.width / stride;
        const auto mapOf = [&](const Tensor& all) {
            return all.narrow(0, first, height * width).unflatten(0, {height, width});
        };
        CellGrid& grid = grids.emplace_back(cellGridOf(channels, mapOf(predicted), mapOf(targets)));
        for (const auto [location, object] : responsibilities) {
            if (location >= first && location < first + grid.cellCount()) {
                grid.responsibilities.push_back({location - first, object});
            }
        }
        first += grid.cellCount();
    }
    return grids;
}

} // namespace boxwright::anchor_free
