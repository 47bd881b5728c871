#pragma once

#include "core/metrics/breakdown.h"

#include <functional>

// Two models on the same images: both lists hold the same objects, each with one model's detections.

namespace boxwright {

struct Interval {
    double low = 0;
    double high = 0;

    [[nodiscard]] bool excludesZero() const { return low > 0 || high < 0; }
};

inline constexpr int resampleCount = 1000;

/// The central 95% of the second model's mAP less the first's, over resamples of the images that are the same
/// for both. The same input gives the same interval. `beforeResample` may throw to give up.
Interval bootstrapMapDifference(std::span<const ScoredImage> first, std::span<const ScoredImage> second,
                                int classCount, int cap, const std::function<void(int)>& beforeResample);

struct ChangedObjects {
    /// Labels that only the second model finds, and that only the first does.
    std::vector<BoxRef> fixed;
    std::vector<BoxRef> broken;
};

ChangedObjects changedObjects(const Breakdown& first, const Breakdown& second);

} // namespace boxwright
