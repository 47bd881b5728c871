#pragma once

#include "core/engine/nn/blocks.h"

namespace boxwright {

/// Convolutions with leaky ReLU and 2×2 max pools, one after another, as Darknet's networks have them.
class ConvStack : public torch::nn::Module {
public:
    /// No layer gets more than `widest` channels.
    ConvStack(int in, int widest, bool batchNorm) : channels_(in), widest_(widest), batchNorm_(batchNorm) {}

    /// These append a layer.
    ConvStack& conv(int kernel, int channels, int stride = 1);
    ConvStack& pool();

    /// Of the last layer.
    [[nodiscard]] int channels() const { return channels_; }
    Tensor forward(Tensor map);

private:
    int channels_;
    int widest_;
    bool batchNorm_;
    /// Null for a pool.
    std::vector<std::shared_ptr<Conv>> layers_;
};

} // namespace boxwright
