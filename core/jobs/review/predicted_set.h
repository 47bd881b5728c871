#pragma once

#include "core/jobs/labelled_set.h"
#include "core/jobs/prediction.h"
#include "core/metrics/matching.h"

#include <set>

namespace boxwright {

/// Which predictions, on which images.
struct ReviewOptions {
    QString project;
    /// The current model by default.
    RunId run;
    Split split = Split::Val;
    /// The most detections that are scored for an image and class.
    int cap = usualCap;
    QString device = "auto";

    bool operator==(const ReviewOptions&) const = default;
};

inline constexpr int greatestCap = 3000;

/// Labelled images that a run is judged on.
struct Subject {
    /// It has no id when the predictions come from a file.
    RunRecord run;
    /// The model's own thresholds, in the set's class indices.
    NmsOptions nms;
    LabelledSet set;
    /// Images of the split that were left out, because the model trained on them or because imported
    /// predictions do not cover them.
    int seenInTraining = 0;
    int uncovered = 0;
    /// Images that cannot be read, in which nothing counts as found, and why.
    std::set<ImageId> unread;
    std::vector<Problem> problems;
};

/// What was left out or could not be read, as sentences.
QStringList describeOmissions(const Subject& subject);

struct PredictedSet : Subject {
    /// Parallel to the set's images. Class indices count in its classes.
    std::vector<ScoredImage> images;
};

/// The named run or, with none named, the current model. Throws a Failure unless it has weights or imported
/// predictions.
RunRecord runToReview(const Project& project, RunId run);

/// The split's done images. Throws a Failure when there are none.
LabelledSet imagesOfSplit(const Project& project, Split split);

/// Those of the images for which the run has, or can make, predictions.
Subject coveredSubject(const Project& project, const RunRecord& run, const LabelledSet& set);

enum class SeenImages { LeaveOut, Keep };

/// Those of them that can judge the run. Throws a Failure, which names the split, when there are none.
Subject fairSubject(const Project& project, const RunRecord& run, const LabelledSet& set, Split split,
                    SeenImages seen = SeenImages::LeaveOut);

/// Runs the model only on images for which the run has stored no predictions.
PredictedSet predictSet(const Project& project, Subject subject, const ReviewOptions& options,
                        const std::stop_token& stop, const OnProgress& onProgress);

/// The predictions for a split. Only the train split keeps the images that the run trained on.
PredictedSet predictSplit(const Project& project, const ReviewOptions& options, const std::stop_token& stop,
                          const OnProgress& onProgress);

/// The set's labels with these detections, which are parallel to its images or absent.
std::vector<ScoredImage> imagesToScore(const LabelledSet& set,
                                       std::vector<std::vector<Detection>> detections = {});

} // namespace boxwright
