#include "core/engine/nn/blocks.h"

#include <cmath>

namespace boxwright {
namespace {

constexpr double leakySlope = 0.1;
constexpr double normEpsilon = 1e-5;
constexpr double normMomentum = 0.1;

Tensor activate(Tensor values, Activation activation) {
    switch (activation) {
    case Activation::Relu:
        return values.relu_();
    case Activation::LeakyRelu:
        return at::leaky_relu_(values, leakySlope);
    case Activation::None:
        break;
    }
    return values;
}

double fanIn(const Tensor& weight) {
    return static_cast<double>(weight.numel()) / static_cast<double>(weight.size(0));
}

} // namespace

Conv::Conv(const ConvShape& shape) : shape_(shape) {
    weight_ = register_parameter("weight", at::empty({shape.out, shape.in, shape.kernel, shape.kernel},
                                                     at::kFloat, at::MemoryFormat::ChannelsLast));
    bias_ = register_parameter("bias", at::zeros({shape.out}));
    if (shape.batchNorm) {
        scale_ = register_parameter("scale", at::ones({shape.out}));
        mean_ = register_buffer("mean", at::zeros({shape.out}));
        variance_ = register_buffer("variance", at::ones({shape.out}));
    }
}

Tensor Conv::forward(const Tensor& input) {
    const at::ScalarType type = input.scalar_type();
    // An even kernel cuts the map into patches and needs no padding.
    const int padding = shape_.kernel % 2 == 1 ? shape_.kernel / 2 : 0;
    Tensor output = at::conv2d(input, weight_.to(type), shape_.batchNorm ? Tensor() : bias_.to(type),
                               shape_.stride, padding);
    if (shape_.batchNorm) {
        output =
            at::batch_norm(output, scale_, bias_, mean_, variance_, is_training(), normMomentum, normEpsilon,
                           /*cudnn_enabled=*/true);
    }
    return activate(output, shape_.activation);
}

void Conv::initialize(at::Generator& random) {
    // He's variance keeps a plain stack's signal alive. Under batch norm the scale is free, and smaller
    // weights learn sooner.
    weight_.normal_(0, std::sqrt((shape_.batchNorm ? 1.0 / 3 : 2.0) / fanIn(weight_)), random);
}

void Conv::freeze(at::ScalarType type) {
    if (shape_.batchNorm) {
        const Tensor gain = scale_ * at::rsqrt(variance_ + normEpsilon);
        weight_.mul_(gain.view({-1, 1, 1, 1}));
        bias_.sub_(mean_ * gain);
        shape_.batchNorm = false;
    }
    weight_.set_data(weight_.to(type));
    bias_.set_data(bias_.to(type));
}

Dense::Dense(std::int64_t in, int out)
    : weight_(register_parameter("weight", at::empty({out, in}))),
      bias_(register_parameter("bias", at::zeros({out}))) {}

Tensor Dense::forward(const Tensor& input) {
    const at::ScalarType type = input.scalar_type();
    return activate(at::linear(input, weight_.to(type), bias_.to(type)), Activation::LeakyRelu);
}

void Dense::initialize(at::Generator& random) {
    weight_.normal_(0, std::sqrt(2 / fanIn(weight_)), random);
}

void Dense::freeze(at::ScalarType type) {
    weight_.set_data(weight_.to(type));
    bias_.set_data(bias_.to(type));
}

Output::Output(int in, std::vector<float> prior) : prior_(std::move(prior)) {
    weight_ = register_parameter("weight", at::empty({std::ssize(prior_), in}));
    bias_ = register_parameter("bias", at::empty({std::ssize(prior_)}));
}

Tensor Output::forward(const Tensor& input) {
    return at::linear(input.to(weight_.scalar_type()), weight_, bias_);
}

void Output::initialize(at::Generator& random) {
    weight_.normal_(0, 0.05 / std::sqrt(fanIn(weight_)), random);
    bias_.copy_(at::tensor(prior_));
}

} // namespace boxwright
