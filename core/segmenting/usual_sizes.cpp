#include "core/segmenting/usual_sizes.h"

#include <cmath>
#include <map>

namespace boxwright {

UsualSizes::LogSize::LogSize(const Box& box, Size image, ClassId classId)
    : width(std::log(box.width() / longerSide(image))),
      height(std::log(box.height() / longerSide(image))),
      classId(classId) {}

double UsualSizes::LogSize::distanceTo(const LogSize& other) const {
    return std::pow(width - other.width, 2) + std::pow(height - other.height, 2);
}

double UsualSizes::distance(const Box& a, Size aImage, const Box& b, Size bImage) {
    return LogSize(a, aImage).distanceTo({b, bImage});
}

double UsualSizes::weightAt(double distance) {
    constexpr double spread = 0.3;
    return std::exp(-distance / (2 * spread * spread));
}

void UsualSizes::add(const Box& box, ClassId classId, Size image) {
    sizes_.emplace_back(box, image, classId);
}

std::optional<Box> UsualSizes::around(Point centre, Size image) const {
    if (sizes_.empty()) {
        return std::nullopt;
    }
    std::vector<LogSize> sorted = sizes_;
    const auto median = [&](double LogSize::* length) {
        const auto middle = sorted.begin() + std::ssize(sorted) / 2;
        std::ranges::nth_element(sorted, middle, {}, length);
        return std::exp(std::round(10 * (*middle).*length) / 10) * longerSide(image);
    };
    return Box::fromCentre(centre.x, centre.y, median(&LogSize::width), median(&LogSize::height));
}

UsualSizes::Match UsualSizes::matching(const Box& box, Size image) const {
    const LogSize own(box, image);
    Match match;
    std::map<ClassId, double> counts;
    for (const LogSize& size : sizes_) {
        const double weight = weightAt(own.distanceTo(size));
        match.count += weight;
        counts[size.classId] += weight;
    }
    if (!counts.empty()) {
        match.classId =
            std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    }
    return match;
}

} // namespace boxwright
