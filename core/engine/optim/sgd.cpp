#include "core/engine/optim/update_rule.h"

namespace boxwright {
namespace {

class Sgd : public UpdateRule {
public:
    Sgd(const NamedTensors& parameters, RuleOptions options) : options_(options) {
        for (const auto& [name, parameter] : parameters) {
            parameters_.push_back(parameter);
            momenta_.push_back(addState(name + ".momentum", parameter));
        }
    }

    void step(double rateFactor) override {
        at::_fused_sgd_(parameters_, gradientsOf(parameters_), momenta_, options_.weightDecay,
                        /*momentum=*/0.9, options_.learningRate * rateFactor, /*dampening=*/0,
                        /*nesterov=*/false,
                        /*maximize=*/false,
                        /*is_first_step=*/false);
    }

private:
    RuleOptions options_;
    std::vector<Tensor> parameters_;
    std::vector<Tensor> momenta_;
};

} // namespace

std::unique_ptr<UpdateRule> makeSgd(const NamedTensors& parameters, RuleOptions options) {
    return std::make_unique<Sgd>(parameters, options);
}

} // namespace boxwright
