#include "core/engine/nn/box_math.h"

#include <cmath>
#include <numbers>

namespace boxwright {
namespace {

Tensor topLeft(const Tensor& boxes) {
    return boxes.narrow(-1, 0, 2);
}

Tensor bottomRight(const Tensor& boxes) {
    return boxes.narrow(-1, 2, 2);
}

/// `prod` would do, but its gradient waits for the GPU to look for zeros.
Tensor areaOf(const Tensor& sizes) {
    return sizes.select(-1, 0) * sizes.select(-1, 1);
}

/// The first and last cell along one axis for an ignore region from `low` to `high`, given in cells.
std::pair<int, int> coveredCells(double low, double high, int count) {
    const double middle = std::floor((low + high) / 2);
    return {static_cast<int>(std::max(0.0, std::min(middle, std::ceil(low - 0.5)))),
            static_cast<int>(std::min(count - 1.0, std::max(middle, std::floor(high - 0.5))))};
}

} // namespace

Tensor boxesFromCentres(const Tensor& centres, const Tensor& sizes) {
    return at::cat({centres - sizes / 2, centres + sizes / 2}, -1);
}

Tensor boxIou(const Tensor& a, const Tensor& b) {
    const Tensor shared = areaOf(
        (at::minimum(bottomRight(a), bottomRight(b)) - at::maximum(topLeft(a), topLeft(b))).clamp_min(0));
    const Tensor both = areaOf(bottomRight(a) - topLeft(a)) + areaOf(bottomRight(b) - topLeft(b)) - shared;
    return shared / both.clamp_min(1e-12);
}

Tensor completeIou(const Tensor& predicted, const Tensor& wanted) {
    const auto angleOf = [](const Tensor& boxes) {
        const Tensor sizes = bottomRight(boxes) - topLeft(boxes);
        return at::atan2(sizes.select(-1, 0), sizes.select(-1, 1) + 1e-6);
    };
    const Tensor overlap = boxIou(predicted, wanted);
    const Tensor hull = at::maximum(bottomRight(predicted), bottomRight(wanted)) -
                        at::minimum(topLeft(predicted), topLeft(wanted));
    const Tensor offset = predicted - wanted;
    const Tensor distance =
        (topLeft(offset) + bottomRight(offset)).square().sum(-1) / (4 * hull.square().sum(-1));
    const Tensor aspect =
        (angleOf(predicted) - angleOf(wanted)).square() * (4 / (std::numbers::pi * std::numbers::pi));
    const Tensor aspectWeight = aspect.detach() / (1 + 1e-6 - overlap.detach() + aspect.detach());
    return overlap - distance - aspectWeight * aspect;
}

Tensor cellCorners(std::int64_t rows, std::int64_t columns, const at::TensorOptions& options) {
    return at::stack(at::meshgrid({at::arange(columns, options), at::arange(rows, options)}, "xy"), -1);
}

Tensor countedCells(const Batch& batch, int rows, int columns) {
    Tensor counted = at::ones({batch.count(), rows, columns});
    auto cells = counted.accessor<float, 3>();
    const double cellWidth = static_cast<double>(batch.imageSize.width) / columns;
    const double cellHeight = static_cast<double>(batch.imageSize.height) / rows;
    for (int image = 0; image < batch.count(); ++image) {
        for (const Object& object : batch.objects[image]) {
            if (!object.isIgnoreRegion()) {
                continue;
            }
            const auto [left, right] =
                coveredCells(object.box.left / cellWidth, object.box.right / cellWidth, columns);
            const auto [top, bottom] =
                coveredCells(object.box.top / cellHeight, object.box.bottom / cellHeight, rows);
            for (int row = top; row <= bottom; ++row) {
                for (int column = left; column <= right; ++column) {
                    cells[image][row][column] = 0;
                }
            }
        }
    }
    return counted;
}

} // namespace boxwright
