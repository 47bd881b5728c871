#pragma once

#include "core/metrics/matching.h"

#include <algorithm>
#include <ranges>

namespace boxwright {

/// The detections cap for images that each have `objects`. It is COCO's 100 unless an image has more labels
/// than that. It is then 1.5 times the most labels, rounded up to a hundred, because false positives take
/// places under the cap too. All classes count together, since TIDE's cap is for a whole image.
template <std::ranges::range Images>
int defaultCap(Images&& images) {
    std::ptrdiff_t most = 0;
    for (const auto& image : images) {
        most = std::max(most, std::ranges::count(image.objects, false, &Object::crowd));
    }
    return most <= cocoCap ? cocoCap
                           : static_cast<int>((3 * most + 2 * cocoCap - 1) / (2 * cocoCap) * cocoCap);
}

} // namespace boxwright
