#include "core/engine/memory.h"

#include "core/engine/family.h"

namespace boxwright {

std::int64_t estimateTrainingBytes(const ModelPlan& plan, const Device& device) {
    return reportingOutOfMemory([&] {
        const at::NoGradGuard noGradients;
        const std::shared_ptr<Model> model = buildModel(plan.spec);
        const Size input = plan.recipe.largestInput(plan.spec.input);
        model->forward(inputTensor(Batch(1, input), {}), std::nullopt);

        std::int64_t weights = 0;
        for (const Tensor& parameter : model->parameters()) {
            weights += parameter.numel();
        }
        std::int64_t activations = 0;
        model->forEachLayer([&](const Layer& layer) { activations += layer.activationCount(); });

        // A weight has its gradient, optimizer state, average and a copy to detect with. An activation is
        // kept before and after batch norm, and the backward pass needs about as much again.
        const std::int64_t copiesOfWeights = plan.recipe.averageWeights ? 8 : 5;
        const auto activationBytes = static_cast<std::int64_t>(c10::elementSize(computeType(device)));
        return weights * copiesOfWeights * 4 + activations * plan.recipe.batch * 4 * activationBytes;
    });
}

} // namespace boxwright
