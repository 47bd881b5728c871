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
QString describeUnmet(const ThresholdChoice& choice, const std::vector<ClassRecord>& classes);

/// Writes the thresholds, which count in `classes`, into the run's model file, where `detect` finds them.
/// Throws a Failure while the run trains.
void saveThresholds(const Project& project, RunId run, const Confidences& confidences,
                    const std::vector<ClassId>& classes);

/// The confidences with the best F1, overall and for each class that has enough labels. Where there are few
/// labels, or the model finds next to nothing at any confidence, the default stays.
Confidences bestConfidences(std::span<const ScoredImage> images, int classCount);

/// Saves those in the run's model, unless the user has chosen its confidences. The caller holds the run's
/// lock.
void tuneConfidences(const Project& project, const PredictedSet& val);
/// Likewise for val images that are yet to be predicted.
void tuneConfidences(const Project& project, const RunRecord& run, const LabelledSet& val,
                     const QString& device, const std::stop_token& stop);

} // namespace boxwright
