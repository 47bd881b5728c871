#pragma once

#include "core/engine/nn/blocks.h"

#include <array>

namespace boxwright {

inline constexpr std::array featureStrides{8, 16, 32};

/// Turns images into one map for each of `featureStrides`. The input must be a multiple of 32.
class Backbone : public torch::nn::Module {
public:
    using Features = std::array<Tensor, featureStrides.size()>;
    using Channels = std::array<int, featureStrides.size()>;

    virtual Features forward(const Tensor& images) = 0;
    [[nodiscard]] virtual Channels channels() const = 0;
    /// The parameters that start from published weights, and so are fine-tuned at a lower learning rate.
    [[nodiscard]] virtual std::vector<Tensor> fineTunedParameters() const { return {}; }
};

/// Two 3×3 convolutions and a shortcut around them, as in He et al., arXiv 1512.03385.
class ResidualBlock : public torch::nn::Module {
public:
    ResidualBlock(int in, int out, int stride = 1);

    Tensor forward(const Tensor& input);

private:
    std::shared_ptr<Conv> first_;
    std::shared_ptr<Conv> second_;
    /// Only where the shape changes.
    std::shared_ptr<Conv> shortcut_;
};

} // namespace boxwright
