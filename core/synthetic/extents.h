#pragma once

#include "core/base/box.h"
#include "core/synthetic/shader/surface.h"

#include <vector>

namespace boxwright::synthetic {

/// The box around each instance's pixels in one square image, from instance 1 on. It is empty for one that
/// does not show.
std::vector<Box> visibleExtents(const InstanceId* pixels, int side, std::size_t instanceCount);

} // namespace boxwright::synthetic
