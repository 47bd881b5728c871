#pragma once

#include "core/jobs/train/train_options.h"
#include "core/jobs/train/train_progress.h"
#include "core/project/run_list.h"

namespace boxwright {

struct TrainReport {
    /// Finished or stopped. A finished run's scores are those of the whole val split.
    RunRecord run;
    /// The project's current model after it.
    RunId current;
    /// The file of its best weights.
    QString weights;
    Device device;
    /// Over the whole run, validation included.
    double imagesPerSecond = 0;
    /// Each component's name and last value.
    std::vector<std::pair<std::string, double>> losses;
    std::vector<Problem> problems;
    /// Sentences on what could not be scored or backed up.
    QStringList notes;
};

/// Its status or, of a chain, how many rounds it has had; and whether it is damaged.
QString describeStatus(const RunRecord& run);

/// One line each.
QString describe(const TrainProgress& progress);
QString describe(const TrainReport& report);

/// Trains a new run, or goes on with one. Stopping is no cancellation: the run keeps its checkpoint and is
/// reported. A run that fails is marked so, and can be resumed too. Either way, a backup follows.
TrainReport train(const TrainOptions& options, const TrainControl& control);

} // namespace boxwright
