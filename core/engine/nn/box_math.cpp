#include "core/engine/nn/box_math.h"

#include <cmath>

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
