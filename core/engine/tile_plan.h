#pragma once

#include "core/engine/families.h"

namespace boxwright {

/// Whether shrinking the images would lose a class or many objects, and tiles would save more objects than
/// they cut up. `size` is the input's longer side, if the user chose one.
bool callsForTiles(std::span<const LabelledImage> images, std::optional<int> size);

/// The side of a tile that holds the largest class twice over.
int tileSideFor(std::span<const LabelledImage> images);

} // namespace boxwright
