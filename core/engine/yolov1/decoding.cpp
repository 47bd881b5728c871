#include "core/engine/yolov1/decoding.h"

#include "core/engine/nn/box_math.h"

namespace boxwright::yolov1 {

Proposals decode(const Tensor& output, const Grid& grid, Size input) {
    const Tensor boxes = output.narrow(3, 0, grid.boxes * 5).unflatten(3, {grid.boxes, 5});
    const Tensor corners = cellCorners(grid.side, grid.side, output.options()).unsqueeze(2);
    const Tensor pixels = at::tensor({input.width, input.height}).to(output.options());
    const Tensor centres = (corners + boxes.narrow(4, 0, 2)) / grid.side * pixels;
    const Tensor sizes = boxes.narrow(4, 2, 2).square() * pixels;

    // The output is linear, and two negative factors must not make a good score.
    const Tensor confidences = boxes.narrow(4, 4, 1).clamp(0, 1);
    const Tensor classes = output.narrow(3, grid.boxes * 5, grid.classes).clamp(0, 1).unsqueeze(3);
    return {boxesFromCentres(centres, sizes).flatten(1, 3), (confidences * classes).flatten(1, 3)};
}

} // namespace boxwright::yolov1
