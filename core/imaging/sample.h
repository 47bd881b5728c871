#pragma once

#include "core/base/detection.h"

#include <filesystem>
#include <vector>

namespace boxwright {

/// An image file and its labels.
struct Sample {
    std::filesystem::path path;
    /// The upright size that the image was labelled at: the frame of `objects`.
    Size size;
    std::vector<Object> objects;
};

} // namespace boxwright
