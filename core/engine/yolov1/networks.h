#pragma once

#include "core/base/model_spec.h"
#include "core/engine/nn/model.h"

namespace boxwright::yolov1 {

/// The paper's 24 convolutions and two fully connected layers, which run as convolutions outside training.
/// The input must be a multiple of 64.
std::shared_ptr<Model> buildPaperModel(const ModelSpec& spec);

/// Fast YOLO's nine convolutions, with batch norm and a convolutional head. It pools only until the map
/// has about the grid's size.
std::shared_ptr<Model> buildFastModel(const ModelSpec& spec);

} // namespace boxwright::yolov1
