#include "core/engine/optim/update_rule.h"

namespace boxwright {
namespace {

class AdamW : public UpdateRule {
public:
    AdamW(const NamedTensors& parameters, RuleOptions options) : options_(options) {
        for (const auto& [name, parameter] : parameters) {
            parameters_.push_back(parameter);
            means_.push_back(addState(name + ".mean", parameter));
            squares_.push_back(addState(name + ".square", parameter));
            steps_.push_back(addState(name + ".steps", at::empty({}, parameter.options())));
        }
    }

    void step(double rateFactor) override {
        at::_foreach_add_(steps_, 1);
        at::_fused_adamw_(parameters_, gradientsOf(parameters_), means_, squares_, {}, steps_,
                          options_.learningRate * rateFactor, /*beta1=*/0.9, /*beta2=*/0.99,
                          options_.weightDecay,
                          /*eps=*/1e-8, /*amsgrad=*/false, /*maximize=*/false);
    }

private:
    RuleOptions options_;
    std::vector<Tensor> parameters_;
    std::vector<Tensor> means_;
    std::vector<Tensor> squares_;
    std::vector<Tensor> steps_;
};

} // namespace

std::unique_ptr<UpdateRule> makeAdamW(const NamedTensors& parameters, RuleOptions options) {
    return std::make_unique<AdamW>(parameters, options);
}

} // namespace boxwright
