#pragma once

#include "core/jobs/review/predicted_set.h"
#include "core/metrics/assessment.h"

namespace boxwright {

struct EvaluateOptions : ReviewOptions {
    /// A COCO results file to score in place of a run.
    QString predictionsFile;
    /// Where to write the predictions as COCO results, if anywhere.
    QString saveFile;
    /// For the counts. The model's own by default.
    std::optional<Confidences> confidence;
    double iou = Thresholds().iou;
    /// Lets the segmenter place the edges of the boxes.
    bool tighten = false;
};

/// The scores on the labels as they were when the run began, of the images that were done then. Labels that
/// were since copied from the model flatter it, and these do not.
struct OriginalScores {
    CocoScores scores;
    int images = 0;
};

/// Predictions against today's labels.
struct Evaluation : EvalSet {
    /// Its images are parallel to the set's.
    Assessment assessment;
    /// None for a predictions file, and when no image was done then.
    std::optional<OriginalScores> original;
    /// Present if the boxes were tightened: the segmenter's share in the edges of each class.
    std::optional<std::vector<double>> tightening;

    /// How many of the labels the segmenter placed itself.
    [[nodiscard]] int labelsBySegmenter() const;
};

Evaluation evaluate(const EvaluateOptions& options, const std::stop_token& stop,
                    const OnProgress& onProgress);

/// What bears on the scores, as sentences: the original ones where they differ, omissions and the cap.
QStringList describeCaveats(const Evaluation& evaluation);

} // namespace boxwright
