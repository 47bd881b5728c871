#pragma once

#include "core/metrics/greedy_matcher.h"

#include <functional>
#include <optional>
#include <vector>

namespace boxwright {

/// Precision against recall for one class. Internal to this library.
class PrecisionCurve {
public:
    /// These take the true positives and false positives, best score first.
    void add(bool hit) {
        ++detections_;
        if (hit) {
            precisionAtHit_.push_back((truePositives() + 1.0) / detections_);
        }
    }
    void addFalsePositives(int count) { detections_ += count; }

    [[nodiscard]] bool isEmpty() const { return detections_ == 0; }
    [[nodiscard]] int truePositives() const { return static_cast<int>(precisionAtHit_.size()); }
    /// The mean of the best precision at a recall or more, over 101 recalls from 0 to 1, or over VOC's 11.
    /// It is 0 without true positives.
    [[nodiscard]] double averagePrecision(int labels, Evaluator evaluator) const;
    /// The same over every recall.
    [[nodiscard]] double area(int labels) const;

private:
    int detections_ = 0;
    /// Precision only falls between true positives, so these hold every peak.
    std::vector<double> precisionAtHit_;
};

/// The mean over the classes for which `valueOf` gives a value.
std::optional<double> meanOfPresent(const auto& classes, auto valueOf) {
    double sum = 0;
    int count = 0;
    for (const auto& ofClass : classes) {
        if (const std::optional<double> value = valueOf(ofClass)) {
            sum += *value;
            ++count;
        }
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

} // namespace boxwright
