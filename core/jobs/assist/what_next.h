#pragma once

#include "core/project/picture_table.h"
#include "core/project/run_store.h"

namespace boxwright {

/// The images that are not done, the most useful to label first: those that the model is unsure of, and that
/// look least like the done ones and like those before them. Those that it has not seen come last; if it has
/// seen none, variety alone decides.
std::vector<ImageId> orderByUse(const std::vector<ImageRecord>& images, const PreLabelsByImage& preLabels,
                                const PerceptualHashes& perceptualHashes);

} // namespace boxwright
