#pragma once

#include "core/base/confidences.h"
#include "core/base/detection.h"

#include <span>
#include <vector>

namespace boxwright {

struct NmsOptions {
    /// Boxes that score this or less are dropped.
    Confidences confidence = 0.25;
    /// A box is dropped when its IoU with a better, kept one is this or more.
    double iou = 0.5;
    /// Lets a box suppress those of other classes too.
    bool classBlind = false;
    /// The most boxes kept for one image.
    int limit = 1000;

    bool operator==(const NmsOptions&) const = default;
};

/// A box that NMS keeps, and those that it suppresses, best first. All are indices into the candidates.
struct Survivor {
    int kept = 0;
    std::vector<int> suppressed;
};

/// Greedy non-max suppression. Returns the kept boxes, best first; equal scores keep their order.
std::vector<Detection> suppress(const std::vector<Detection>& candidates, const NmsOptions& options);

/// The same, with what became of the other boxes.
std::vector<Survivor> traceSuppression(std::span<const Detection> candidates, const NmsOptions& options);

} // namespace boxwright
