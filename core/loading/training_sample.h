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

    /// Tells apart, in a cache, the ways to see one file: a tile, or the whole at some size.
    [[nodiscard]] std::string describeView(Size fitWithin) const {
        const Tile view = tile.value_or(Tile{.size = fitWithin});
        std::string text = tile ? "tile" : "whole";
        for (const int number :
             {size.width, size.height, view.left, view.top, view.size.width, view.size.height}) {
            text += ' ' + std::to_string(number);
        }
        return text;
    }
};

} // namespace boxwright
