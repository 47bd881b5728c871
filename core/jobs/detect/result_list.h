#pragma once

#include "core/jobs/detect/detect_job.h"

#include <map>

namespace boxwright {

/// Results that are kept for later, in a few large blocks of memory. A small block for each, allocated
/// between the network's large ones, would fragment the heap to many times their size.
class ResultList {
public:
    void append(const FrameResult& frameResult);

    [[nodiscard]] int size() const { return static_cast<int>(rows_.size()); }
    /// With the boxes that score over the confidences.
    [[nodiscard]] FrameResult at(int row, const Confidences& confidences = 0.0) const;

private:
    struct Row {
        QString file;
        std::optional<FramePosition> frame;
        Size size;
        std::size_t firstDetection = 0;
        std::size_t detectionCount = 0;
    };

    std::vector<Row> rows_;
    std::vector<Detection> detections_;
    std::map<int, Problem> problemsByRow_;
};

} // namespace boxwright
