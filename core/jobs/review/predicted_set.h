#pragma once

#include "core/jobs/labelled_set.h"
#include "core/jobs/prediction.h"
#include "core/metrics/matching.h"

namespace boxwright {

/// Which predictions, on which images.
struct ReviewOptions {
    QString project;
    /// The current model by default.
    RunId run;
    Split split = Split::Val;
    /// The most detections that are scored for an image and class. By default it follows the labels.
    std::optional<int> cap;
    QString device = "auto";

    bool operator==(const ReviewOptions&) const = default;
};

inline constexpr int minCap = 10;
inline constexpr int maxCap = 100'000;

/// COCO's 100, unless an image has more labels.
int defaultCap(const LabelledSet& set);

/// Labelled images that a run is judged on.
struct EvalSet {
    /// It has no id when the predictions come from a file.
    RunRecord run;
    /// The model's own thresholds, in the set's class indices.
    NmsOptions nms;
    LabelledSet set;
    /// Images of the split that were left out: the model trained on them or on copies, imported predictions
    /// do not cover them, or they cannot be read.
    int seenInTraining = 0;
    int uncovered = 0;
    int unreadable = 0;
    std::vector<Problem> problems;
};

/// What was left out, as sentences.
QStringList describeOmissions(const EvalSet& evalSet);
/// For a set none of whose images can be read.
QString describeUnreadableSplit(const EvalSet& evalSet, Split split);

struct PredictedSet : EvalSet {
    /// Parallel to the set's images. Class indices count in its classes.
    std::vector<ScoredImage> images;
    /// The detections cap to score them at.
    int cap = cocoCap;
};

/// For two runs' predictions for one set. Each keeps only the images that the other has too.
void keepSharedImages(PredictedSet& first, PredictedSet& second);

/// The named run or, with none named, the current model. Throws a Failure unless it has weights or imported
/// predictions.
RunRecord runToReview(const Project& project, RunId run);

/// The split's done images. Throws a Failure when there are none.
LabelledSet imagesOfSplit(const Project& project, Split split);

/// Those of the images for which the run has, or can make, predictions.
EvalSet coveredEvalSet(const Project& project, const RunRecord& run, const LabelledSet& set);

enum class SeenImages { LeaveOut, Keep };

/// Those of them that can judge the run. Throws a Failure, which names the split, when there are none.
EvalSet fairEvalSet(const Project& project, const RunRecord& run, const LabelledSet& set, Split split,
                    SeenImages seen = SeenImages::LeaveOut);

/// Runs the model only on images for which the run has stored no predictions. An image that cannot be read
/// says nothing about the model or its labels, so it leaves the set.
PredictedSet predictSet(const Project& project, EvalSet evalSet, const ReviewOptions& options,
                        const std::stop_token& stop, const OnProgress& onProgress);

/// The predictions for a split. Only the train split keeps the images that the run trained on. Throws a
/// Failure when no image can be read.
PredictedSet predictSplit(const Project& project, const ReviewOptions& options, const std::stop_token& stop,
                          const OnProgress& onProgress);

/// The set's labels with these detections, which are parallel to its images or absent.
std::vector<ScoredImage> imagesToScore(const LabelledSet& set,
                                       std::vector<std::vector<Detection>> detections = {});

} // namespace boxwright
