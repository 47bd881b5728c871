#pragma once

#include "core/jobs/prediction.h"
#include "core/jobs/train/training_plan.h"
#include "core/metrics/coco_scores.h"
#include "core/project/run_store.h"

namespace boxwright {

/// Looks at a model during training: scores it on validation images, which it keeps decoded, and shows
/// what it finds in a few pinned ones. Of a large split it takes a fixed sample.
class Examiner {
public:
    struct Findings {
        /// None without validation labels.
        std::optional<CocoScores> scores;
        Predictions previews;
    };

    explicit Examiner(const TrainingPlan& plan);

    /// Throws Cancelled when stopped.
    Findings examine(const Detector& detector, const std::stop_token& stop);
    /// Each unreadable image once.
    std::vector<Problem> takeProblems() { return std::exchange(problems_, {}); }

private:
    /// Without validation labels, the pinned images come from the train split and nothing is scored.
    bool scores_;
    LabelledSet set_;
    std::vector<PreparedImages> batches_;
    std::vector<Problem> problems_;
};

} // namespace boxwright
