#pragma once

#include "core/engine/families.h"
#include "core/jobs/labelled_set.h"
#include "core/jobs/train/train_options.h"

namespace boxwright {

/// What a run will do, with every choice made.
struct TrainingPlan {
    /// With the model, its settings, the size, the batch and the budget filled in.
    TrainOptions options;
    ModelPlan model;
    Device device;
    Revision revision;
    LabelledSet train;
    LabelledSet val;
};

/// Plans on the labels of a revision, the latest by default. Throws when there is nothing to learn from,
/// or when an option is wrong.
TrainingPlan planTraining(const Project& project, TrainOptions options, Revision at = {});

/// Two sentences on what will train, and on what.
QString describe(const TrainingPlan& plan);

} // namespace boxwright
