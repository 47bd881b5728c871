#pragma once

#include "core/base/confidences.h"
#include "core/metrics/matching.h"

#include <array>
#include <optional>
#include <span>

namespace boxwright {

/// The counts at each confidence threshold from 0 to 0.99. Precision, recall and F1 curves follow from it.
using CountCurve = std::array<MatchCounts, 100>;

constexpr double confidenceAtStep(std::size_t step) {
    return static_cast<double>(step) / 100;
}

/// The highest step whose threshold the score exceeds. Step 0 keeps every score.
int lastStepKeeping(double score);

/// What a confidence threshold is chosen for.
struct Goal {
    enum class Kind {
        BestF1,
        /// The most recall with this precision or more, and the reverse.
        Precision,
        Recall,
    };

    Kind kind = Kind::BestF1;
    double min = 0.9;
};

/// None when no threshold from 0.01 to 0.99 meets the goal with a true positive. Of thresholds that do
/// equally well it takes the middle one, which is the likeliest to do so on other images too.
std::optional<double> chooseConfidence(const CountCurve& curve, const Goal& goal);

} // namespace boxwright
