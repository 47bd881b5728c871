#include "core/engine/anchor_free/locations.h"

#include "core/engine/backbones/backbone.h"
#include "core/engine/nn/box_math.h"

#include <cmath>

namespace boxwright::anchor_free {
namespace {

/// Along one axis of a map, the first and last cell that is a candidate for a box.
std::pair<int, int> candidateCells(double centre, double extent, int stride, int count) {
    // A box narrower than the finest stride could fall between all locations.
    const double half = std::max(extent, featureStrides.front() + 1.0) / 2;
    const double middle = std::floor(centre / stride);
    return {
        static_cast<int>(std::max({0.0, middle - 2, std::ceil((centre - half) / stride - 0.5)})),
        static_cast<int>(std::min({count - 1.0, middle + 2, std::floor((centre + half) / stride - 0.5)}))};
}

} // namespace

Tensor locationsOf(Size input, const at::TensorOptions& options) {
    std::vector<Tensor> levels;
    for (const int stride : featureStrides) {
        const Tensor centres =
            cellCorners(input.height / stride, input.width / stride, options).flatten(0, 1) + 0.5;
        levels.push_back(at::constant_pad_nd(centres, {0, 1}, 1) * stride);
    }
    return at::cat(levels);
}

Tensor distancesOf(const Tensor& sides) {
    // The limit, about 400 strides, keeps one wild output from overflowing the loss.
    return sides.clamp_max(6).exp();
}

Tensor boxesAt(const Tensor& sides, const Tensor& locations) {
    const Tensor centres = locations.narrow(-1, 0, 2);
    const Tensor distances = distancesOf(sides) * locations.narrow(-1, 2, 1);
    return at::cat({centres - distances.narrow(-1, 0, 2), centres + distances.narrow(-1, 2, 2)}, -1);
}

Tensor countedLocations(const Batch& batch) {
    std::vector<Tensor> levels;
    levels.reserve(featureStrides.size());
    for (const int stride : featureStrides) {
        levels.push_back(
            countedCells(batch, batch.imageSize.height / stride, batch.imageSize.width / stride).flatten(1));
    }
    return at::cat(levels, 1);
}

std::vector<int> candidatesFor(const Box& box, Size input) {
    std::vector<int> candidates;
    int first = 0;
    for (const int stride : featureStrides) {
        const int columns = input.width / stride;
        const int rows = input.height / stride;
        const auto [left, right] = candidateCells(box.centreX(), box.width(), stride, columns);
        const auto [top, bottom] = candidateCells(box.centreY(), box.height(), stride, rows);
        for (int row = top; row <= bottom; ++row) {
            for (int column = left; column <= right; ++column) {
                candidates.push_back(first + row * columns + column);
            }
        }
        first += rows * columns;
    }
    return candidates;
}

} // namespace boxwright::anchor_free
