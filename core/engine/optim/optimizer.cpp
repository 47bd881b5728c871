#include "core/engine/optim/optimizer.h"

namespace boxwright {

Optimizer::Optimizer(const torch::nn::Module& network, const Recipe& recipe, at::ScalarType computeType)
    : parameters_(network.parameters()), gradientNormLimit_(recipe.gradientNormLimit) {
    NamedTensors innerConvolutions;
    NamedTensors weights;
    NamedTensors biases;
    for (const auto& parameter : network.named_parameters()) {
        const Tensor& tensor = parameter.value();
        const bool forMuon =
            recipe.optimizer == OptimizerKind::Muon && tensor.dim() == 4 && tensor.size(1) > Image::channels;
        (forMuon ? innerConvolutions : tensor.dim() > 1 ? weights : biases).emplace(parameter.key(), tensor);
    }
    const auto makeRule = recipe.optimizer == OptimizerKind::Sgd ? makeSgd : makeAdamW;
    rules_.push_back(makeRule(weights, {.rate = recipe.rate, .weightDecay = recipe.weightDecay}));
    rules_.push_back(makeRule(biases, {.rate = recipe.rate}));
    rules_.push_back(
        makeMuon(innerConvolutions,
                 {.rate = recipe.muonRate, .weightDecay = recipe.weightDecay, .matrixType = computeType}));
}

void Optimizer::step(double rateFactor) {
    const at::NoGradGuard noGradients;
    const std::vector<Tensor> gradients = gradientsOf(parameters_);
    const Tensor norm = at::stack(at::_foreach_norm(gradients)).norm();
    at::_foreach_mul_(gradients, (gradientNormLimit_ / (norm + 1e-6)).clamp_max(1));
    for (const auto& rule : rules_) {
        rule->step(rateFactor);
    }
}

NamedTensors Optimizer::state() const {
    NamedTensors all;
    for (const auto& rule : rules_) {
        all.insert(rule->state().begin(), rule->state().end());
    }
    return all;
}

} // namespace boxwright
