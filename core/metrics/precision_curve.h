#pragma once

#include "core/metrics/greedy_matcher.h"

#include <vector>

namespace boxwright {

/// Precision against recall for one class. Internal to this library.
class PrecisionCurve {
public:
    /// Starts again, keeping the buffer.
    void clear() {
        detections_ = 0;
        precisionAtHit_.clear();
    }
    /// Takes the hits and false alarms, best score first.
    void add(bool hit) {
        ++detections_;
        if (hit) {
            precisionAtHit_.push_back((hits() + 1.0) / detections_);
        }
    }

    [[nodiscard]] bool isEmpty() const { return detections_ == 0; }
    [[nodiscard]] int hits() const { return static_cast<int>(precisionAtHit_.size()); }
    /// The mean, over the recalls 0, 0.01, …, 1, of the best precision at that recall or more; 0 without
    /// hits.
    [[nodiscard]] double averagePrecision(int labels, Evaluator evaluator) const;

private:
    int detections_ = 0;
    /// Precision only falls between hits, so these hold every peak.
    std::vector<double> precisionAtHit_;
};

} // namespace boxwright
