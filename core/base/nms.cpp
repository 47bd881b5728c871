#include "core/base/nms.h"

#include <functional>
#include <utility>

namespace boxwright {

std::vector<Survivor> traceSuppression(std::span<const Detection> candidates, const NmsOptions& options) {
    std::vector<int> order;
    for (int index = 0; index < std::ssize(candidates); ++index) {
        const Detection& candidate = candidates[index];
        if (candidate.score > options.confidence.of(candidate.classIndex) && !candidate.box.isEmpty()) {
            order.push_back(index);
        }
    }
    std::ranges::stable_sort(order, std::greater{}, [&](int index) { return candidates[index].score; });

    std::vector<Survivor> survivors;
    for (const int index : order) {
        if (std::cmp_greater_equal(survivors.size(), options.limit)) {
            break;
        }
        const Detection& candidate = candidates[index];
        const auto suppressor = std::ranges::find_if(survivors, [&](const Survivor& survivor) {
            const Detection& better = candidates[survivor.kept];
            return (options.classBlind || better.classIndex == candidate.classIndex) &&
                   iou(better.box, candidate.box) >= options.iou;
        });
        if (suppressor == survivors.end()) {
            survivors.push_back({index});
        } else {
            suppressor->suppressed.push_back(index);
        }
    }
    return survivors;
}

std::vector<Detection> suppress(const std::vector<Detection>& candidates, const NmsOptions& options) {
    std::vector<Detection> kept;
    for (const Survivor& survivor : traceSuppression(candidates, options)) {
        kept.push_back(candidates[survivor.kept]);
    }
    return kept;
}

} // namespace boxwright
