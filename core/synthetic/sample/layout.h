#pragma once

#include "core/base/box.h"
#include "core/synthetic/sample/shading.h"

namespace boxwright::scenes {

/// Four to ten parts, lowest first. All lie wholly in the image, and at most a quarter of any is covered.
std::vector<Part> scatterParts(Size size, const Stage& stage, Random& random);

} // namespace boxwright::scenes
