#pragma once

#include "core/jobs/labelled_set.h"
#include "core/jobs/prediction.h"

namespace boxwright {

/// What a run's model finds in each image of the set, for scoring at `cap`, in the model's class indices. The
/// model runs only on images for which the run has stored no predictions, and stores those as it goes.
std::vector<Prediction> predictionsOfModel(const RunFiles& files, const LabelledSet& set, int cap,
                                           const Device& device, const std::stop_token& stop,
                                           const OnProgress& onProgress);

} // namespace boxwright
