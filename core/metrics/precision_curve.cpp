#include "core/metrics/precision_curve.h"

#include <algorithm>
#include <ranges>

namespace boxwright {

double PrecisionCurve::averagePrecision(int labels, Evaluator evaluator) const {
    const int steps = evaluator == Evaluator::Voc ? 10 : 100;
    double sum = 0;
    double best = 0;
    int hitCount = truePositives();
    for (int step = steps; step >= 0; --step) {
        // The two differ in the last bit at ten steps, which decides whether 7 true positives of 10 reach
        // 0.7.
        const double recall = evaluator == Evaluator::Coco ? step * 0.01 : static_cast<double>(step) / steps;
        while (hitCount > 0 && static_cast<double>(hitCount) / labels >= recall) {
            --hitCount;
            best = std::max(best, precisionAtHit_[hitCount]);
        }
        sum += best;
    }
    return sum / (steps + 1);
}

double PrecisionCurve::area(int labels) const {
    double sum = 0;
    double best = 0;
    for (const double precision : precisionAtHit_ | std::views::reverse) {
        best = std::max(best, precision);
        sum += best;
    }
    return sum / labels;
}

} // namespace boxwright
