#pragma once

#include "core/engine/device.h"
#include "core/engine/families.h"

namespace boxwright {

/// About how many bytes training takes on the device: weights, optimizer and a batch's activations. It passes
/// one blank image through the network on the CPU, so keep it off the GUI thread.
std::int64_t estimateTrainingBytes(const ModelPlan& plan, const Device& device);

} // namespace boxwright
