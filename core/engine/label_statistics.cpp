#include "core/engine/label_statistics.h"

#include "core/base/letterbox.h"

#include <cmath>

namespace boxwright {

std::vector<std::vector<Object>> objectsAsSeen(std::span<const LabelledImage> images, Size input) {
    constexpr std::size_t enoughImages = 5000;
    std::vector<std::vector<Object>> seen;
    for (std::size_t index = 0; index < images.size(); index += 1 + images.size() / enoughImages) {
        const Letterbox letterbox(images[index].size, input);
        std::vector<Object>& objects = seen.emplace_back();
        for (const Object& object : images[index].objects) {
            if (!object.isIgnoreRegion()) {
                objects.push_back({letterbox.networkFromImage(object.box), object.classIndex});
            }
        }
    }
    return seen;
}

std::optional<double> objectSideQuantile(const std::vector<std::vector<Object>>& objects, double share) {
    std::vector<double> areas;
    for (const std::vector<Object>& ofImage : objects) {
        for (const Object& object : ofImage) {
            areas.push_back(object.box.area());
        }
    }
    if (areas.empty()) {
        return std::nullopt;
    }
    const auto quantile =
        areas.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(areas.size() - 1));
    std::ranges::nth_element(areas, quantile);
    return std::sqrt(*quantile);
}

} // namespace boxwright
