#include "core/engine/backbones/backbone.h"

namespace boxwright {

ResidualBlock::ResidualBlock(int in, int out, int stride)
    : first_(addConv(*this, "first", {.in = in, .out = out, .stride = stride})),
      second_(addConv(*this, "second", {.in = out, .out = out, .activation = Activation::None})) {
    if (in != out || stride != 1) {
        shortcut_ =
            addConv(*this, "shortcut",
                    {.in = in, .out = out, .kernel = 1, .stride = stride, .activation = Activation::None});
    }
}

Tensor ResidualBlock::forward(const Tensor& input) {
    return second_->forward(first_->forward(input))
        .add_(shortcut_ ? shortcut_->forward(input) : input)
        .relu_();
}

} // namespace boxwright
