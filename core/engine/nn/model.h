#pragma once

#include "core/base/inspection.h"
#include "core/engine/nn/blocks.h"

namespace boxwright {

/// Every box that a network proposes, before any threshold.
struct Proposals {
    /// [N, boxes, 4]: left, top, right and bottom in input pixels.
    Tensor boxes;
    /// [N, boxes, classes] from 0 to 1.
    Tensor scores;
};

/// A family's network with its loss and decoder.
class Model : public torch::nn::Module {
public:
    /// The name of the child module that is a Backbone, if one is.
    static constexpr const char* backboneName = "backbone";

    /// Takes what `inputTensor` gives. `random` serves dropout and is absent outside training.
    virtual Tensor forward(const Tensor& images, const std::optional<at::Generator>& random) = 0;
    /// One weighted value for each of the family's components. Must not wait for the device.
    [[nodiscard]] virtual Tensor loss(const Tensor& output, const Batch& batch) const = 0;
    [[nodiscard]] virtual Proposals decode(const Tensor& output, Size input) const = 0;
    /// For one image's output, on the host. The grids' boxes, cell by cell, are in the order of `decode`'s.
    [[nodiscard]] virtual std::vector<CellGrid> inspect(const Tensor& output, const Batch& batch) const = 0;

    template <class Visit>
    void forEachLayer(const Visit& visit) {
        const at::NoGradGuard noGradients;
        for (const auto& module : modules(/*include_self=*/false)) {
            if (auto* layer = dynamic_cast<Layer*>(module.get())) {
                visit(*layer);
            }
        }
    }
};

} // namespace boxwright
