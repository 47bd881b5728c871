#pragma once

#include "core/base/confidences.h"
#include "core/metrics/matching.h"

#include <span>

namespace boxwright {

/// The seconds that a person is taken to need; docs/benchmarks.md has their sources.
struct ActionCosts {
    double draw = 7;
    /// At a suggestion, right or wrong.
    double look = 1.6;
    double click = 1.9;
    double adjustment = 4;
    /// A deletion, a change of class, or a step between part and whole.
    double key = 1;
};

/// What a labeller must do to turn suggestions into the true labels, each being one action.
struct Corrections {
    int draws = 0;
    int deletions = 0;
    int adjustments = 0;
    int classChanges = 0;

    [[nodiscard]] int total() const { return draws + deletions + adjustments + classChanges; }
    /// With a look at each of so many suggestions.
    [[nodiscard]] double seconds(int suggestions, const ActionCosts& costs = {}) const {
        return suggestions * costs.look + draws * costs.draw + adjustments * costs.adjustment +
               (deletions + classChanges) * costs.key;
    }
    bool operator==(const Corrections&) const = default;
};

/// A box that overlaps its object so much fits as it is.
inline constexpr double fittingIou = 0.7;
/// One that overlaps it so much is adjusted, and any other is deleted.
inline constexpr double adjustableIou = 0.3;

/// For each object, the suggestion that becomes its label, or −1.
std::vector<int> suggestionsFor(std::span<const Object> truth, std::span<const Detection> suggestions);

Corrections correctionsFor(std::span<const Object> truth, std::span<const Detection> suggestions);

/// The confidences, from 0.1 to 0.9, at which these detections need the fewest corrections. A class with few
/// labels gets none of its own.
Confidences leastWorkConfidences(std::span<const ScoredImage> images);

} // namespace boxwright
