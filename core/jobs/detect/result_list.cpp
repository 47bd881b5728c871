#include "core/jobs/detect/result_list.h"

namespace boxwright {

void ResultList::append(const Sighting& sighting) {
    const std::size_t first = detections_.size();
    if (sighting.prediction) {
        detections_.append_range(*sighting.prediction);
    } else {
        problemsByRow_[size()] = sighting.prediction.error();
    }
    rows_.push_back({sighting.file, sighting.frame, sighting.size, first, detections_.size() - first});
}

Sighting ResultList::at(int row, const Confidences& confidences) const {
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
