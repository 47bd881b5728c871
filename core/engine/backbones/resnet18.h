#pragma once

#include "core/engine/backbones/backbone.h"

namespace boxwright {

/// The first three stages of ResNet-18 (He et al., arXiv 1512.03385), under a narrow fourth of our own. The
/// published fourth has three quarters of the weights, and a detector learns sooner without it. The stem and
/// two stages stay frozen, which spares their backward pass.
std::shared_ptr<Backbone> makeResNet18();

/// Its published tensors, under the names that timm and torchvision give them.
NamedTensors underPublishedNames(const torch::nn::Module& resNet);

} // namespace boxwright
