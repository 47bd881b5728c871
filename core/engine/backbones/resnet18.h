#pragma once

#include "core/engine/backbones/backbone.h"

namespace boxwright {

/// ResNet-18, for pretrained weights. Its stem and first stage do not train: they hold edges and textures
/// that suit any data, and their maps are the largest.
std::shared_ptr<Backbone> makeResNet18();

/// The tensors of such a backbone, under the names that timm's and torchvision's files give them.
NamedTensors underPublishedNames(const torch::nn::Module& resNet);

} // namespace boxwright
