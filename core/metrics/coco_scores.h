#pragma once

#include "core/metrics/matching.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace boxwright {

struct ClassScores {
    /// Without crowds.
    int labels = 0;
    /// Over the IoUs from 0.5 to 0.95, and at 0.5. None without labels.
    std::optional<double> ap;
    std::optional<double> ap50;
};

struct CocoScores {
    /// In pycocotools' order: AP, AP50, AP75, AP of small, medium and large objects, recall with 1, 10 and
    /// 100 detections, recall of small, medium and large objects. −1 where no label counts.
    std::array<double, 12> figures{-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1};
    std::vector<ClassScores> classes;

    [[nodiscard]] double map() const { return figures[0]; }
    [[nodiscard]] double map50() const { return figures[1]; }
    [[nodiscard]] double map75() const { return figures[2]; }
};

/// Scores boxes as pycocotools does. Give the images in order of COCO image id, which settles ties in score.
/// pycocotools keeps widths where a Box keeps corners, so with fractional coordinates the two may round an
/// IoU or area that is exactly on a threshold to different sides.
/// Class indices must lie from 0 to `classCount` − 1; others throw std::out_of_range.
CocoScores scoreCoco(std::span<const ScoredImage> images, int classCount);

} // namespace boxwright
