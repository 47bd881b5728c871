#include "core/engine/optim/update_rule.h"

#include <cmath>

namespace boxwright {
namespace {

/// Moves the singular values of each matrix in [count, rows, columns] near to 1, by five Newton–Schulz
/// steps with Keller Jordan's coefficients.
Tensor orthogonalize(const Tensor& matrices, at::ScalarType type) {
    const bool tall = matrices.size(1) > matrices.size(2);
    Tensor x = (matrices / (at::linalg_vector_norm(matrices, 2, {1, 2}, /*keepdim=*/true) + 1e-7)).to(type);
    if (tall) {
        x = x.mT();
    }
    for (int step = 0; step < 5; ++step) {
        const Tensor gram = at::bmm(x, x.mT());
        x = at::baddbmm(x, at::baddbmm(gram, gram, gram, -4.7750, 2.0315), x, 3.4445);
    }
    return tall ? x.mT() : x;
}

/// A channels-last convolution weight as [out, rest], sharing its memory.
Tensor asMatrix(const Tensor& weight) {
    return weight.permute({0, 2, 3, 1}).view({weight.size(0), -1});
}

/// Nesterov momentum whose every update is made nearly orthogonal, so that weak directions learn as fast
/// as strong ones.
class Muon : public UpdateRule {
public:
    Muon(const NamedTensors& parameters, RuleOptions options) : options_(options) {
        for (const auto& [name, parameter] : parameters) {
            Group& group = groups_[parameter.sizes().vec()];
            group.parameters.push_back(parameter);
            group.momenta.push_back(addState(name + ".momentum", parameter));
        }
    }

    void step(double rateFactor) override {
        constexpr double momentum = 0.9;
        const double learningRate = options_.learningRate * rateFactor;
        for (auto& [shape, group] : groups_) {
            std::vector<Tensor> directions = gradientsOf(group.parameters);
            at::_foreach_lerp_(group.momenta, directions, 1 - momentum);
            at::_foreach_lerp_(directions, group.momenta, momentum);
            std::ranges::transform(directions, directions.begin(), asMatrix);
            const Tensor updates = orthogonalize(at::stack(directions), options_.matrixType);

            const double aspect = static_cast<double>(updates.size(1)) / static_cast<double>(updates.size(2));
            std::vector<Tensor> weights = group.parameters;
            std::ranges::transform(weights, weights.begin(), asMatrix);
            at::_foreach_mul_(weights, 1 - learningRate * options_.weightDecay);
            at::_foreach_add_(weights, updates.to(at::kFloat).unbind(),
                              -learningRate * std::sqrt(std::max(1.0, aspect)));
        }
    }

private:
    /// Weights of one shape, which share their matrix products.
    struct Group {
        std::vector<Tensor> parameters;
        std::vector<Tensor> momenta;
    };

    RuleOptions options_;
    std::map<std::vector<std::int64_t>, Group> groups_;
};

} // namespace

std::unique_ptr<UpdateRule> makeMuon(const NamedTensors& parameters, RuleOptions options) {
    return std::make_unique<Muon>(parameters, options);
}

} // namespace boxwright
