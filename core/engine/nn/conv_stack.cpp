#include "core/engine/nn/conv_stack.h"

namespace boxwright {

ConvStack& ConvStack::conv(int kernel, int channels, int stride) {
    const ConvShape shape{.in = channels_,
                          .out = std::min(channels, widest_),
                          .kernel = kernel,
                          .stride = stride,
                          .activation = Activation::LeakyRelu,
                          .batchNorm = batchNorm_};
    layers_.push_back(addConv(*this, std::to_string(children().size()), shape));
    channels_ = shape.out;
    return *this;
}

ConvStack& ConvStack::pool() {
    layers_.emplace_back();
    return *this;
}

Tensor ConvStack::forward(Tensor map) {
    for (const auto& layer : layers_) {
        map = layer ? layer->forward(map) : at::max_pool2d(map, 2);
    }
    return map;
}

} // namespace boxwright
