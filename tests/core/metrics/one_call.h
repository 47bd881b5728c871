#pragma once

#include "core/metrics/error_types.h"

// The matcher and TIDE's rules, each as one call with its whole result.

namespace boxwright {

struct MatchOptions {
    /// A match needs this IoU or more.
    double iou = 0.5;
    /// When it is above 0, detections that score this or less are dropped.
    double confidence = 0;
    /// The most detections kept per image and class.
    int cap = cocoCap;
};

struct DetectionMatch {
    Outcome outcome = Outcome::Dropped;
    /// The index of the matched object or crowd, or −1.
    int object = -1;
    /// For a crowd, the share of the detection that lies inside it; 0 without a match.
    double iou = 0;

    bool operator==(const DetectionMatch&) const = default;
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

ErrorTypeScores scoreErrorTypes(std::span<const ScoredImage> images, int classCount, int cap = cocoCap);

} // namespace boxwright
