#pragma once

#include "core/engine/backbones/backbone.h"

namespace boxwright {

struct CompactShape {
    /// Channels at stride 4, and then at each of `featureStrides`.
    int stem = 32;
    Backbone::Channels channels{64, 96, 128};
    std::array<int, featureStrides.size()> blocks{1, 1, 2};
};

/// A backbone to train on a CPU. It cuts the image into 4×4 patches at once, since large maps
/// cost memory traffic, and has only plain 3×3 convolutions, which run nearest to a processor's peak.
std::shared_ptr<Backbone> makeCompactBackbone(const CompactShape& shape);

} // namespace boxwright
