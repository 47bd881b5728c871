#include "core/metrics/count_curve.h"

#include <algorithm>
#include <utility>

namespace boxwright {
namespace {

/// Greater is better; none when the counts miss the goal.
std::optional<std::pair<double, double>> meritOf(const MatchCounts& counts, const Goal& goal) {
    using Merit = std::optional<std::pair<double, double>>;
    if (counts.truePositives == 0) {
        return {};
    }
    switch (goal.kind) {
    case Goal::Kind::Precision:
        return counts.precision() >= goal.min ? Merit({counts.recall(), counts.precision()}) : Merit();
    case Goal::Kind::Recall:
        return counts.recall() >= goal.min ? Merit({counts.precision(), counts.recall()}) : Merit();
    case Goal::Kind::BestF1:
        break;
    }
    return std::pair(counts.f1(), counts.precision());
}

} // namespace

int lastStepKeeping(double score) {
    // The product may round either way, so the thresholds themselves decide.
    int step = static_cast<int>(std::clamp(score * 100 + 1, 0.0, 99.0));
    while (step > 0 && score <= confidenceAtStep(step)) {
        --step;
    }
    return step;
}

std::optional<double> chooseConfidence(const CountCurve& curve, const Goal& goal) {
    std::optional<std::pair<double, double>> best;
    std::size_t first = 0;
    std::size_t last = 0;
    for (std::size_t step = 1; step < curve.size(); ++step) {
        const auto merit = meritOf(curve[step], goal);
        if (merit > best) {
            best = merit;
            first = step;
        }
        if (merit == best) {
            last = step;
        }
    }
    return best ? std::optional(confidenceAtStep((first + last) / 2)) : std::nullopt;
}

} // namespace boxwright
