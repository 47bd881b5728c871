#pragma once

#include "core/engine/families.h"
#include "core/jobs/labelled_set.h"
#include "core/jobs/train/starting_point.h"

namespace boxwright {

/// What a run will do, with every choice made.
struct TrainingPlan {
    /// With the project's folder, the model, its start, settings and size, the batch and the budget filled
    /// in.
    TrainOptions options;
    StartingPoint start;
    ModelPlan model;
    Device device;
    Revision revision;
    LabelledSet train;
    LabelledSet val;
    /// Val images that the model trains on, or copies of those.
    int valLeftOut = 0;
};

/// By default or by name.
bool startsFromBuiltinWeights(const TrainOptions& options);

/// Plans a new run on the latest labels, or the one to resume on its own. Throws when there is nothing to
/// learn from, or when an option is wrong.
TrainingPlan planTraining(const Project& project, TrainOptions options,
                          const FetchWeights& fetch = weightsIfCached);

} // namespace boxwright
