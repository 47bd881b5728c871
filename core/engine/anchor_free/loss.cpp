#include "core/engine/anchor_free/loss.h"

#include "core/engine/anchor_free/assigner.h"
#include "core/engine/anchor_free/locations.h"
#include "core/engine/nn/box_math.h"

namespace boxwright::anchor_free {

Tensor loss(const Tensor& output, const Batch& batch) {
    const Tensor locations = locationsOf(batch.imageSize, output.options());
    const Assignment assigned = assign(output, locations, batch);
    const Tensor rows = output.flatten(0, 1);
    const std::int64_t classCount = rows.size(1) - 4;

    const Tensor predicted = boxesAt(rowsOf(rows.narrow(1, 0, 4), assigned.locations),
                                     rowsOf(locations, assigned.locations % output.size(1)));
    const Tensor box = 5 * (assigned.boxWeights * (1 - completeIou(predicted, assigned.boxes))).sum();

    const Tensor targets =
        at::zeros({rows.size(0) * classCount}, rows.options())
            .scatter_reduce_(0, (assigned.locations * classCount + assigned.classes).flatten(),
                             assigned.scores.flatten(), "amax")
            .view({-1, classCount});
    const Tensor logits = rows.narrow(1, 4, classCount).contiguous();
    const Tensor errors = at::softplus(logits) - targets * logits;
    const Tensor right = targets.sign();
    const Tensor foreground = right.amax(1, /*keepdim=*/true);
    const Tensor background = (1 - foreground) * upload(countedLocations(batch), rows.device()).view({-1, 1});

    return at::stack({box, (errors * right).sum(), (errors * background).sum(),
                      (errors * (foreground - right)).sum()}) /
           targets.sum().clamp_min(1);
}

} // namespace boxwright::anchor_free
