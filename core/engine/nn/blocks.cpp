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

/// A fully connected layer as a convolution. Each row of its matrix runs through the window cell by cell,
/// with the channels last, so it is a kernel as it lies.
Tensor convolveWith(const Tensor& map, const Tensor& matrix, const Tensor& bias, Size window) {
    const Tensor kernels = matrix.unflatten(1, {window.height, window.width, -1}).permute({0, 3, 1, 2});
    return at::conv2d(map, kernels.to(map.scalar_type()), bias.to(map.scalar_type()));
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
    Tensor output;
    if (!shape_.batchNorm || !weight_.requires_grad()) {
        const auto [weight, bias] = folded();
        output = at::conv2d(input, weight.to(type), bias.to(type), shape_.stride, padding);
    } else {
        output = at::batch_norm(at::conv2d(input, weight_.to(type), {}, shape_.stride, padding), scale_,
                                bias_, mean_, variance_, is_training(), normMomentum, normEpsilon,
                                /*cudnn_enabled=*/true);
    }
    if (is_training() && weight_.requires_grad()) {
        activationCount_ = output.numel();
    }
    return activate(output, shape_.activation);
}

std::pair<Tensor, Tensor> Conv::folded() const {
    if (!shape_.batchNorm) {
        return {weight_, bias_};
    }
    const Tensor gain = scale_ * at::rsqrt(variance_ + normEpsilon);
    return {weight_ * gain.view({-1, 1, 1, 1}), bias_ - mean_ * gain};
}

void Conv::initialize(at::Generator& random) {
    // He's variance keeps a plain stack's signal alive. Under batch norm the scale is free, and smaller
    // weights learn sooner.
    weight_.normal_(0, std::sqrt((shape_.batchNorm ? 1.0 / 3 : 2.0) / fanIn(weight_)), random);
}

void Conv::fuse(at::ScalarType type) {
    const auto [weight, bias] = folded();
    weight_.set_data(weight.to(type));
    bias_.set_data(bias.to(type));
    shape_.batchNorm = false;
}

std::shared_ptr<Conv> addConv(torch::nn::Module& parent, const std::string& name, const ConvShape& shape) {
    return parent.register_module(name, std::make_shared<Conv>(shape));
}

Dense::Dense(int channels, Size window, int out)
    : window_(window),
      weight_(register_parameter("weight",
                                 at::empty({out, std::int64_t{channels} * window.width * window.height}))),
      bias_(register_parameter("bias", at::zeros({out}))) {}

Tensor Dense::forward(const Tensor& map) {
    const at::ScalarType type = map.scalar_type();
    return activate(at::linear(map.permute({0, 2, 3, 1}).flatten(1), weight_.to(type), bias_.to(type)),
                    Activation::LeakyRelu);
}

Tensor Dense::slide(const Tensor& map) {
    return activate(convolveWith(map, weight_, bias_, window_), Activation::LeakyRelu);
}

void Dense::initialize(at::Generator& random) {
    weight_.normal_(0, std::sqrt(2 / fanIn(weight_)), random);
}

void Dense::fuse(at::ScalarType type) {
    weight_.set_data(weight_.to(type));
    bias_.set_data(bias_.to(type));
}

Output::Output(int in, OutputLayout layout) : layout_(std::move(layout)) {
    const std::int64_t out = layout_.groups * (std::ssize(layout_.boxPrior) + layout_.classes);
    weight_ = register_parameter("weight", at::empty({out, in}));
    bias_ = register_parameter("bias", at::empty({out}));
}

Tensor Output::forward(const Tensor& input) {
    return at::linear(input.to(weight_.scalar_type()), weight_, bias_);
}

Tensor Output::slide(const Tensor& map) {
    return convolveWith(map.to(weight_.scalar_type()), weight_, bias_, {1, 1});
}

void Output::initialize(at::Generator& random) {
    weight_.normal_(0, 0.05 / std::sqrt(fanIn(weight_)), random);
    bias_.copy_(at::cat({at::tensor(layout_.boxPrior), at::full({layout_.classes}, layout_.classPrior)})
                    .repeat(layout_.groups));
}

} // namespace boxwright
