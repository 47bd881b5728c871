#pragma once

#include "core/base/image.h"
#include "core/base/tiling.h"

#include <span>

namespace boxwright {

/// Fills `out`, an RGB image of size `network`, as `Letterbox(fullSize, network)` describes. `image` shows
/// the whole picture, at `fullSize` or already shrunk.
void drawLetterboxed(const Image& image, Size fullSize, Size network, std::span<std::uint8_t> out);

/// Where the tile reaches beyond the image, it has a letterbox's grey.
Image cutOut(const Image& image, const Tile& tile);

} // namespace boxwright
