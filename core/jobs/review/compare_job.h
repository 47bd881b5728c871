#pragma once

#include "core/jobs/review/evaluate_job.h"
#include "core/metrics/comparison.h"

namespace boxwright {

/// `run` is the first, or older, of the two.
struct CompareOptions : ReviewOptions {
    RunId secondRun;

    bool operator==(const CompareOptions&) const = default;
};

struct Contender {
    RunRecord run;
    /// At its own thresholds.
    Assessment assessment;
    /// The median time from a file to its boxes, one image at a time. None for imported predictions.
    std::optional<double> milliseconds;
};

struct Comparison {
    /// Today's labels, on the images that are fair to both.
    LabelledSet set;
    int leftOut = 0;
    Contender first;
    Contender second;
    Interval interval;
    ChangedObjects changed;
    std::vector<Problem> problems;

    [[nodiscard]] double difference() const {
        return second.assessment.coco().map() - first.assessment.coco().map();
    }
    /// Resampling a handful of images shows less doubt than there is.
    [[nodiscard]] bool isDecided() const { return interval.excludesZero() && set.imageCount() >= 10; }
};

Comparison compare(const CompareOptions& options, const std::stop_token& stop, const OnProgress& onProgress);

/// Which is better, if the images can tell, in a few sentences.
QString describe(const Comparison& comparison);

} // namespace boxwright
