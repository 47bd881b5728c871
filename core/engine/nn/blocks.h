#pragma once

#include "core/engine/nn/tensors.h"

#include <optional>

namespace boxwright {

/// A part of a network that holds weights. Constructors leave them unset.
class Layer : public torch::nn::Module {
public:
    virtual void initialize(at::Generator& random) = 0;
    /// Rewrites the weights for quick inference at a precision. The layer cannot train afterwards.
    virtual void freeze(at::ScalarType type) = 0;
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
/// stride alone.
class Conv : public Layer {
public:
    explicit Conv(const ConvShape& shape);

    Tensor forward(const Tensor& input);
    void initialize(at::Generator& random) override;
    void freeze(at::ScalarType type) override;

private:
    ConvShape shape_;
    Tensor weight_;
    Tensor bias_;
    Tensor scale_;
    Tensor mean_;
    Tensor variance_;
};

/// A fully connected layer with leaky ReLU, computed in the input's type.
class Dense : public Layer {
public:
    Dense(std::int64_t in, int out);

    Tensor forward(const Tensor& input);
    void initialize(at::Generator& random) override;
    void freeze(at::ScalarType type) override;

private:
    Tensor weight_;
    Tensor bias_;
};

/// A network's last, linear layer, in full precision. It maps the last dimension, so on a channels-last
/// map it is a 1×1 convolution.
class Output : public Layer {
public:
    /// At first, every input gives about `prior`.
    Output(int in, std::vector<float> prior);

    Tensor forward(const Tensor& input);
    void initialize(at::Generator& random) override;
    void freeze(at::ScalarType /*type*/) override {}

private:
    std::vector<float> prior_;
    Tensor weight_;
    Tensor bias_;
};

} // namespace boxwright
