#pragma once

#include "core/engine/backbones/backbone.h"
#include "core/engine/nn/model.h"

namespace boxwright::anchor_free {

struct HeadShape {
    /// Of the pyramid and the heads.
    int channels = 64;
    /// The 3×3 convolutions on each map, before its output.
    int depth = 1;
};

/// A backbone, a top-down pyramid joined by addition, and a head on each of its maps.
std::shared_ptr<Model> buildModel(std::shared_ptr<Backbone> backbone, const HeadShape& shape, int classCount);

} // namespace boxwright::anchor_free
