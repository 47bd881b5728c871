#pragma once

#include <algorithm>
#include <map>

namespace boxwright {

/// The score that a box must exceed to count.
struct Confidences {
    double overall = 0;
    /// By class index, for the classes that have one of their own.
    std::map<int, double> byClass;

    Confidences(double forAllClasses = 0) : overall(forAllClasses) {}

    [[nodiscard]] double of(int classIndex) const {
        const auto own = byClass.find(classIndex);
        return own == byClass.end() ? overall : own->second;
    }
    [[nodiscard]] double min() const {
        double lowest = overall;
        for (const auto& [classIndex, own] : byClass) {
            lowest = std::min(lowest, own);
        }
        return lowest;
    }
    bool operator==(const Confidences&) const = default;
};

} // namespace boxwright
