#pragma once

#include "core/engine/nn/tensors.h"

#include <memory>

namespace boxwright {

/// Moves some parameters along their gradients.
class UpdateRule {
public:
    virtual ~UpdateRule() = default;

    /// `rateFactor` is the share of the peak rate.
    virtual void step(double rateFactor) = 0;
    /// All that the rule remembers, by name. Writing to these tensors restores it.
    [[nodiscard]] const NamedTensors& state() const { return state_; }

protected:
    /// Adds a tensor of state, all zeros, laid out like `like`.
    Tensor addState(const std::string& name, const Tensor& like) {
        return state_[name] = at::zeros_like(like);
    }

private:
    NamedTensors state_;
};

struct RuleOptions {
    double learningRate = 0;
    double weightDecay = 0;
    /// The precision of Muon's matrix products.
    at::ScalarType matrixType = at::kFloat;
};

/// With momentum 0.9.
std::unique_ptr<UpdateRule> makeSgd(const NamedTensors& parameters, RuleOptions options);
std::unique_ptr<UpdateRule> makeAdamW(const NamedTensors& parameters, RuleOptions options);
/// For convolution weights only.
std::unique_ptr<UpdateRule> makeMuon(const NamedTensors& parameters, RuleOptions options);

inline std::vector<Tensor> gradientsOf(const std::vector<Tensor>& parameters) {
    std::vector<Tensor> gradients;
    gradients.reserve(parameters.size());
    for (const Tensor& parameter : parameters) {
        gradients.push_back(parameter.grad());
    }
    return gradients;
}

} // namespace boxwright
