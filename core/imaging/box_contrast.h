#pragma once

#include "core/base/box.h"

#include <filesystem>
#include <span>
#include <vector>

namespace boxwright {

/// For each box, how far its mean colour is from that of a margin around it. It tends to be higher for a box
/// that lies on an object than for one beside it. Throws as decoder.h describes.
std::vector<double> boxContrasts(const std::filesystem::path& image, std::span<const Box> boxes);

} // namespace boxwright
