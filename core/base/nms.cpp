#include "core/base/nms.h"

#include <functional>
#include <utility>

namespace boxwright {

std::vector<Detection> suppress(std::vector<Detection> candidates, const NmsOptions& options) {
    std::erase_if(candidates, [&](const Detection& candidate) {
        return !(candidate.score > options.confidence) || candidate.box.isEmpty();
    });
    std::ranges::stable_sort(candidates, std::greater{}, &Detection::score);

    std::vector<Detection> kept;
    for (const Detection& candidate : candidates) {
        if (std::cmp_greater_equal(kept.size(), options.limit)) {
            break;
        }
        const bool suppressed = std::ranges::any_of(kept, [&](const Detection& better) {
            return (options.classBlind || better.classIndex == candidate.classIndex) &&
                   iou(better.box, candidate.box) >= options.iou;
        });
        if (!suppressed) {
            kept.push_back(candidate);
        }
    }
    return kept;
}

} // namespace boxwright
