#pragma once

#include "core/engine/nn/tensors.h"

namespace boxwright {

/// An exponential moving average of a network's weights, which detects better than the latest ones.
class ModelEma {
public:
    /// Follows tensors that training changes in place.
    explicit ModelEma(const NamedTensors& followed);

    /// `step` counts from 0. Early steps weigh more, so that the random start is soon forgotten.
    void update(std::int64_t step);
    [[nodiscard]] const NamedTensors& weights() const { return byName_; }

private:
    std::vector<Tensor> followed_;
    std::vector<Tensor> averages_;
    NamedTensors byName_;
};

} // namespace boxwright
