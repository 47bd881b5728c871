#pragma once

#include "core/base/model_spec.h"
#include "core/engine/nn/model.h"

namespace boxwright::yolov2 {

/// Darknet-19 with the detection layers and the passthrough. Every layer's channels scale with the width
/// setting, down to 16. It takes any input that is a multiple of 32.
std::shared_ptr<Model> buildModel(const ModelSpec& spec);

} // namespace boxwright::yolov2
