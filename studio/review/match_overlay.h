#pragma once

#include "core/formats/dataset.h"
#include "core/metrics/matching.h"
#include "widgets/canvas/overlay.h"

namespace boxwright {

/// An image's labels and predictions as the canvas shows them. Labels are solid and predictions dashed;
/// verdicts differ in colour and in words.
struct MatchOverlay {
    std::vector<OverlayBox> boxes;
    /// The intersection of each matched pair, with its IoU.
    std::vector<OverlayArea> areas;
    MatchCounts counts;
};

MatchOverlay overlayOf(const ScoredImage& image, const MatchOptions& options,
                       const std::vector<DatasetClass>& classes);

} // namespace boxwright
