#pragma once

#include "core/engine/families.h"

namespace boxwright {

/// Each image's objects, but for ignore regions, as a network with this input sees them. Of very many
/// images it takes an even sample.
std::vector<std::vector<Object>> objectsAsSeen(std::span<const LabelledImage> images, Size input);

/// The value of √area that a `share` of the objects stay under; none without objects.
std::optional<double> objectSideQuantile(const std::vector<std::vector<Object>>& objects, double share);

} // namespace boxwright
