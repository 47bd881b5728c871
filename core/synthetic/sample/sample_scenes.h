#pragma once

#include "core/base/detection.h"
#include "core/base/image.h"

#include <string>

namespace boxwright {

struct Scene {
    Image image;
    std::vector<Object> objects;
};

/// In the order of the objects' `classIndex`.
std::vector<std::string> sceneClassNames();

/// A 640×480 rendering of four to ten nuts, bolts and washers on a workbench. Each box fits the whole of its
/// part, of which another may cover a little. The same arguments give the same scene, on any thread.
Scene generateScene(std::uint64_t seed, int index);

} // namespace boxwright
