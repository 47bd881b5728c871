#pragma once

#include "core/jobs/review/evaluate_job.h"

namespace boxwright {

struct ThresholdChoice {
    Confidences confidences;
    /// Classes with labels for which no threshold meets the goal. They keep the overall one.
    std::vector<int> unmet;
};

/// Throws a Failure, which says what can be had, when no overall threshold meets the goal. With `perClass`,
/// it then falls back on the best F1 overall, unless no class meets the goal either.
ThresholdChoice chooseThresholds(const Breakdown& breakdown, const Goal& goal, bool perClass);

/// Names the classes that miss the goal; empty when there are none.
QString describeUnmet(const ThresholdChoice& choice, const std::vector<DatasetClass>& classes);

/// Writes the thresholds, which count in `classes`, into the run's model file, where `detect` finds them.
/// Throws a Failure while the run trains.
void saveThresholds(const Project& project, RunId run, const Confidences& confidences,
                    const std::vector<ClassId>& classes);

} // namespace boxwright
