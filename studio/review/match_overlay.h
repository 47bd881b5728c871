#pragma once

#include "core/formats/dataset.h"
#include "core/metrics/assessment.h"
#include "widgets/canvas/overlay.h"

// Labels are solid and predictions dashed. Hits and errors differ in colour and in words.

namespace boxwright {

struct MatchOverlay {
    std::vector<OverlayBox> boxes;
    /// The intersection of each matched pair, with its IoU.
    std::vector<OverlayArea> areas;
    MatchCounts counts;
};

/// An image's labels and predictions at the assessment's thresholds. With a spot that has boxes, those stand
/// out, even under the threshold, and the rest are faint.
MatchOverlay overlayOf(const Assessment& assessment, const BoxRef& ref,
                       const std::vector<DatasetClass>& classes);

/// Only the spot's own label and prediction.
std::vector<OverlayBox> boxesOf(const BoxRef& ref, const ScoredImage& image,
                                const std::vector<DatasetClass>& classes, bool isHit);

/// The box that an overlay's key stands for.
BoxRef refOfKey(int image, std::int64_t key);

} // namespace boxwright
