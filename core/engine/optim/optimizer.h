#pragma once

#include "core/engine/families.h"
#include "core/engine/optim/update_rule.h"

namespace boxwright {

/// Gives each parameter of a network the update rule that a recipe asks for.
class Optimizer {
public:
    /// The network must already be on its device.
    Optimizer(const torch::nn::Module& network, const ModelPlan& plan, at::ScalarType computeType);

    /// Limits the gradients' norm and applies them, without waiting for the device.
    void step(double rateFactor);
    /// Writing to these tensors restores the optimizer.
    [[nodiscard]] NamedTensors state() const;

private:
    std::vector<Tensor> parameters_;
    double gradientNormLimit_;
    std::vector<std::unique_ptr<UpdateRule>> rules_;
};

} // namespace boxwright
