#include "core/engine/optim/optimizer.h"

#include "core/engine/backbones/backbone.h"

namespace boxwright {

Optimizer::Optimizer(const torch::nn::Module& network, const ModelPlan& plan, at::ScalarType computeType)
    : gradientNormLimit_(plan.recipe.gradientNormLimit) {
    enum class Role { InnerConvolution, Weight, Bias };
    const Recipe& recipe = plan.recipe;
    std::vector<Tensor> fineTuned;
    for (const auto& child : network.children()) {
        if (const auto* backbone = child->as<Backbone>()) {
            fineTuned = backbone->fineTunedParameters();
        }
    }
    std::map<std::pair<Role, bool>, NamedTensors> groups;
    for (const auto& parameter : network.named_parameters()) {
        const Tensor& tensor = parameter.value();
        if (!tensor.requires_grad()) {
            continue;
        }
        const bool pretrained =
            std::ranges::any_of(fineTuned, [&](const Tensor& other) { return other.is_same(tensor); });
        const bool forMuon = recipe.optimizer == OptimizerKind::Muon && !pretrained && tensor.dim() == 4 &&
                             tensor.size(1) > Image::channels;
        groups[{forMuon            ? Role::InnerConvolution
                : tensor.dim() > 1 ? Role::Weight
                                   : Role::Bias,
                pretrained}]
            .emplace(parameter.key(), tensor);
        parameters_.push_back(tensor);
    }
    for (const auto& [key, tensors] : groups) {
        const auto [role, pretrained] = key;
        const bool muon = role == Role::InnerConvolution;
        const auto makeRule = muon ? makeMuon : recipe.optimizer == OptimizerKind::Sgd ? makeSgd : makeAdamW;
        rules_.push_back(
            makeRule(tensors, {.learningRate = (muon ? recipe.muonLearningRate : recipe.learningRate) *
                                               (pretrained ? recipe.backboneRateShare : 1),
                               .weightDecay = role == Role::Bias ? 0 : recipe.weightDecay,
                               .matrixType = computeType}));
    }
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
