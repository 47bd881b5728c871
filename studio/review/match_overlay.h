#pragma once

#include "core/metrics/assessment.h"
#include "core/project/records.h"
#include "widgets/canvas/overlay.h"

// Labels are solid and predictions dashed. True positives and errors differ in colour and in words.

namespace boxwright {

struct MatchOverlay {
    std::vector<OverlayBox> boxes;
    /// The intersection of each matched pair, with its IoU.
    std::vector<OverlayArea> areas;
    MatchCounts counts;
};

/// An image's labels and predictions at the assessment's thresholds. With a reference that has boxes, those
/// stand out, even under the threshold, and the rest are faint.
MatchOverlay overlayOf(const Assessment& assessment, const BoxRef& ref,
                       const std::vector<ClassRecord>& classes);

/// Only the reference's own label and prediction.
std::vector<OverlayBox> boxesOf(const BoxRef& ref, const ScoredImage& image,
                                const std::vector<ClassRecord>& classes, bool isHit);

/// The box that an overlay's key stands for.
BoxRef refOfKey(int image, std::int64_t key);

} // namespace boxwright
