#pragma once

#include "core/jobs/labelled_set.h"
#include "core/jobs/prediction.h"
#include "core/metrics/coco_scores.h"
#include "core/metrics/error_types.h"

namespace boxwright {

struct EvaluateOptions {
    QString project;
    /// The current model by default.
    RunId run;
    /// A COCO results file to score in place of a run.
    QString predictionsFile;
    Split split = Split::Val;
    /// Where to write the predictions as COCO results, if anywhere.
    QString saveFile;
    QString device = "auto";
};

/// Predictions against today's labels.
struct Evaluation {
    /// None for a predictions file.
    RunId run;
    /// The thresholds of the run's model.
    NmsOptions nms;
    LabelledSet set;
    /// Parallel to the set's images. Class indices count in its classes.
    std::vector<ScoredImage> images;
    CocoScores scores;
    std::array<ErrorTypeScore, allErrorTypes.size()> errors;
    /// Images of the split that were left out because the model trained on them.
    int seenInTraining = 0;
    /// An image that cannot be read counts as one in which nothing was found.
    std::vector<Problem> problems;
};

/// Runs the model only on images for which the run has stored no predictions.
Evaluation evaluate(const EvaluateOptions& options, const std::stop_token& stop,
                    const OnProgress& onProgress);

/// The set's labels, with no detections yet.
std::vector<ScoredImage> imagesToScore(const LabelledSet& set);

} // namespace boxwright
