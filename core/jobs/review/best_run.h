#pragma once

#include "core/jobs/labelled_set.h"
#include "core/metrics/coco_scores.h"
#include "core/project/run_list.h"

#include <stop_token>

namespace boxwright {

/// None without labels in images that can be read. Predictions are stored, so a model is run only on images
/// that are new to it.
std::optional<CocoScores> scoreRun(const Project& project, const RunRecord& run, const LabelledSet& set,
                                   const QString& device, const std::stop_token& stop);

/// Scores from different days' labels cannot be compared, so both runs are scored on those of `val` that
/// neither has trained on. A run cannot win if those have labels but cannot be read. Where there are no
/// labels or the scores tie, the run wins, unless it is a chain that started from another.
bool beatsBestRun(const Project& project, const RunRecord& run, const LabelledSet& val, const QString& device,
                  const std::stop_token& stop);

/// For a run that has ended, whose lock the caller holds. Scores it on today's val split, tunes its
/// confidences there, and makes it the best run if it is. Returns sentences on what could not be judged.
QStringList scoreAndPromote(const Project& project, RunRecord& run, const QString& device,
                            const std::stop_token& stop);

} // namespace boxwright
