#include "core/jobs/detect/result_list.h"

namespace boxwright {

void ResultList::append(const FrameResult& frameResult) {
    const std::size_t first = detections_.size();
    if (frameResult.prediction) {
        detections_.append_range(*frameResult.prediction);
    } else {
        problemsByRow_[size()] = frameResult.prediction.error();
    }
    rows_.push_back(
        {frameResult.file, frameResult.frame, frameResult.size, first, detections_.size() - first});
}

FrameResult ResultList::at(int row, const Confidences& confidences) const {
    const auto& [file, frame, size, first, count] = rows_.at(row);
    if (const auto problem = problemsByRow_.find(row); problem != problemsByRow_.end()) {
        return {file, frame, size, std::unexpected(problem->second)};
    }
    std::vector<Detection> sure;
    std::ranges::copy_if(std::span(detections_).subspan(first, count), std::back_inserter(sure),
                         [&](const Detection& one) { return one.score > confidences.of(one.classIndex); });
    return {file, frame, size, std::move(sure)};
}

} // namespace boxwright
