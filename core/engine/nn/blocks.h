#pragma once

#include "core/engine/nn/tensors.h"

#include <optional>

namespace boxwright {

/// A part of a network that holds weights. Constructors leave them unset.
class Layer : public torch::nn::Module {
public:
    virtual void initialize(at::Generator& random) = 0;
    /// Rewrites the weights for quick inference at a precision. The layer cannot train afterwards.
    virtual void fuse(at::ScalarType type) = 0;
    /// How many values its last training pass left for the backward pass, if they are many.
    [[nodiscard]] virtual std::int64_t activationCount() const { return 0; }
};

enum class Activation { None, Relu, LeakyRelu };

struct ConvShape {
    int in = 0;
    int out = 0;
    int kernel = 3;
    int stride = 1;
    Activation activation = Activation::Relu;
    /// Without batch norm there is a bias.
    bool batchNorm = true;
};

/// Convolution, batch norm and activation, computed in the input's type. A map's side shrinks by the
/// stride alone. When its parameters want no gradient, its batch norm keeps its statistics too.
class Conv : public Layer {
public:
    explicit Conv(const ConvShape& shape);

    Tensor forward(const Tensor& input);
    void initialize(at::Generator& random) override;
    void fuse(at::ScalarType type) override;
    [[nodiscard]] std::int64_t activationCount() const override { return activationCount_; }

private:
    /// The weight and bias of a convolution that does batch norm's work too.
    [[nodiscard]] std::pair<Tensor, Tensor> folded() const;

    ConvShape shape_;
    std::int64_t activationCount_ = 0;
    Tensor weight_;
    Tensor bias_;
    Tensor scale_;
    Tensor mean_;
    Tensor variance_;
};

std::shared_ptr<Conv> addConv(torch::nn::Module& parent, const std::string& name, const ConvShape& shape);

/// A fully connected layer with leaky ReLU, computed in the input's type. It takes a map of `window` cells.
class Dense : public Layer {
public:
    Dense(int channels, Size window, int out);

    /// [N, out] from a map of exactly the window's size.
    Tensor forward(const Tensor& map);
    /// The same weights as a convolution: [N, out, rows, columns] for every place of the window in a map.
    Tensor slide(const Tensor& map);
    void initialize(at::Generator& random) override;
    void fuse(at::ScalarType type) override;

private:
    Size window_;
    Tensor weight_;
    Tensor bias_;
};

/// An output is `groups` times over: the numbers of some boxes, and then one for each class. The priors are
/// about what any input gives at first.
struct OutputLayout {
    int groups = 1;
    std::vector<float> boxPrior;
    int classes = 0;
    float classPrior = 0;
};

/// A network's last, linear layer, in full precision. It maps the last dimension, so on a channels-last
/// map it is a 1×1 convolution.
class Output : public Layer {
public:
    Output(int in, OutputLayout layout);

    [[nodiscard]] const OutputLayout& layout() const { return layout_; }
    Tensor forward(const Tensor& input);
    /// The same weights as a 1×1 convolution, for a map whose channels come first.
    Tensor slide(const Tensor& map);
    void initialize(at::Generator& random) override;
    void fuse(at::ScalarType /*type*/) override {}

private:
    OutputLayout layout_;
    Tensor weight_;
    Tensor bias_;
};

} // namespace boxwright
