#pragma once

#include "core/base/augmentation.h"
#include "core/loading/sample_images.h"

#include <span>

namespace boxwright {

/// Fills `out`, an RGB image of `inputSize`, with a variation of sample `index`, and returns its objects in
/// that frame. Objects are clipped to what shows, and marked difficult when too little of them does.
std::vector<Object> drawAugmented(SampleImages& images, int index, const Augmentation& augmentation,
                                  Random random, Size inputSize, std::span<std::uint8_t> out);

} // namespace boxwright
