#pragma once

#include "core/base/detection.h"

#include <vector>

namespace boxwright {

/// Scoring treats `difficult` objects as ordinary ones, and leaves out detections whose score is NaN.
struct ScoredImage {
    std::vector<Object> objects;
    /// In any order; of two equal scores, the earlier one goes first.
    std::vector<Detection> detections;
};

struct MatchOptions {
    /// A match needs this IoU or more.
    double iou = 0.5;
    /// When it is above 0, detections that score this or less are dropped.
    double confidence = 0;
    /// The most detections kept per image and class.
    int cap = 100;
};

enum class Outcome {
    Hit,
    FalseAlarm,
    Ignored, ///< Matched a crowd.
    Dropped, ///< Under the confidence or over the cap.
};

struct DetectionMatch {
    Outcome outcome = Outcome::Dropped;
    /// The index of the matched object or crowd, or −1.
    int object = -1;
    /// For a crowd, the share of the detection that lies inside it; 0 without a match.
    double iou = 0;

    bool operator==(const DetectionMatch&) const = default;
};

struct MatchCounts {
    int hits = 0;
    int falseAlarms = 0;
    int misses = 0;

    MatchCounts& operator+=(const MatchCounts& other);
    /// 0 when there are neither hits nor false alarms.
    [[nodiscard]] double precision() const;
    /// 0 when there are neither hits nor misses.
    [[nodiscard]] double recall() const;
    bool operator==(const MatchCounts&) const = default;
};

struct ImageMatch {
    /// Parallel to the image's detections.
    std::vector<DetectionMatch> detections;
    /// Rising indices into the image's objects; never crowds.
    std::vector<int> missedObjects;
    MatchCounts counts;
};

/// COCO's rules: best score first, each detection takes the free object of its class that it overlaps
/// most (the later one on a tie), or failing that a crowd.
ImageMatch matchImage(const ScoredImage& image, const MatchOptions& options);

} // namespace boxwright
