#pragma once

#include "core/base/detection.h"

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

namespace boxwright {

/// The most detections that COCO scores for an image and class.
inline constexpr int cocoCap = 100;
/// A model that is scored keeps this many times the cap for an image, over all classes.
inline constexpr int capsPerImage = 3;
inline constexpr int noCap = std::numeric_limits<int>::max();

/// Where COCO's sizes meet, in square pixels.
inline constexpr double maxSmallArea = 32 * 32;
inline constexpr double maxMediumArea = 96 * 96;

/// Scoring treats `difficult` objects as ordinary ones, except by VOC's rules, and leaves out detections
/// whose score is NaN.
struct ScoredImage {
    std::vector<Object> objects;
    /// In any order; of two equal scores, the earlier one goes first.
    std::vector<Detection> detections;
};

enum class Outcome : std::uint8_t {
    TruePositive,
    FalsePositive,
    Ignored, ///< Matched a crowd.
    Dropped, ///< Under the confidence or over the cap.
};

struct MatchCounts {
    int truePositives = 0;
    int falsePositives = 0;
    int falseNegatives = 0;

    MatchCounts& operator+=(const MatchCounts& other);
    /// 0 when there are neither true positives nor false positives.
    [[nodiscard]] double precision() const;
    /// 0 when there are neither true positives nor false negatives.
    [[nodiscard]] double recall() const;
    /// None in those cases.
    [[nodiscard]] std::optional<double> precisionIfAny() const {
        return truePositives + falsePositives > 0 ? std::optional(precision()) : std::nullopt;
    }
    [[nodiscard]] std::optional<double> recallIfAny() const {
        return labels() > 0 ? std::optional(recall()) : std::nullopt;
    }
    /// The harmonic mean of precision and recall.
    [[nodiscard]] double f1() const;
    [[nodiscard]] int labels() const { return truePositives + falseNegatives; }
    bool operator==(const MatchCounts&) const = default;
};

} // namespace boxwright
