#pragma once

#include "core/base/image.h"
#include "core/base/levels.h"

#include <filesystem>

namespace boxwright {

/// A region of an image file, shrunk so that its longer side is about `side` pixels at most. The file must
/// still be of `fullSize`, which is the region's frame. Throws as decodeImage() and requireSize() do.
Image decodeCrop(const std::filesystem::path& path, Size fullSize, const Box& region, int side,
                 const LevelRule& levels = {});

} // namespace boxwright
