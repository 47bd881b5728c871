#pragma once

#include "core/imaging/orientation.h"

#include <filesystem>

namespace boxwright {

/// What version 0.1.0 took for a file's orientation, and what it is.
struct OrientationChange {
    Orientation before;
    Orientation now;
};

/// For migrating the boxes of old projects. Throws as decoder.h describes.
OrientationChange readOrientationChange(const std::filesystem::path& path);

} // namespace boxwright
