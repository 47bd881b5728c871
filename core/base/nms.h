#pragma once

#include "core/base/detection.h"

#include <vector>

namespace boxwright {

struct NmsOptions {
    /// Boxes that score this or less are dropped.
    double confidence = 0.25;
    /// A box is dropped when its IoU with a better, kept one is this or more.
    double iou = 0.5;
    /// Lets a box suppress those of other classes too.
    bool classBlind = false;
    /// The most boxes kept for one image.
    int limit = 1000;

    bool operator==(const NmsOptions&) const = default;
};

/// Greedy non-max suppression. Returns the kept boxes, best first; equal scores keep their order.
std::vector<Detection> suppress(std::vector<Detection> candidates, const NmsOptions& options);

} // namespace boxwright
