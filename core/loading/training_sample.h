#pragma once

#include "core/base/tiling.h"

#include <filesystem>
#include <vector>

namespace boxwright {

/// An image file and its labels, or one tile of it.
struct TrainingSample {
    std::filesystem::path path;
    /// The upright size that the image was labelled at.
    Size size;
    std::vector<Object> objects;
    /// In a list of samples, the tiles of one file stand side by side.
    std::optional<Tile> tile;

    /// That of `objects`.
    [[nodiscard]] Size frame() const { return tile ? tile->size : size; }
};

} // namespace boxwright
