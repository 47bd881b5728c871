#include "core/engine/label_statistics.h"

#include "core/base/letterbox.h"

#include <cmath>

namespace boxwright {
namespace {

std::optional<double> quantile(std::vector<double> values, double share) {
    if (values.empty()) {
        return std::nullopt;
    }
    const auto wanted = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, wanted);
    return *wanted;
}

/// The quantile of some measure of each image's size.
template <class Measure>
std::optional<double> quantileOfSizes(std::span<const LabelledImage> images, double share,
                                      const Measure& measure) {
    std::vector<double> values;
    values.reserve(images.size());
    for (const LabelledImage& image : images) {
        values.push_back(
            measure(static_cast<double>(image.size.width), static_cast<double>(image.size.height)));
    }
    return quantile(std::move(values), share);
}

} // namespace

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

std::optional<double> medianObjectSide(const std::vector<std::vector<Object>>& objects) {
    std::vector<double> sides;
    for (const std::vector<Object>& ofImage : objects) {
        for (const Object& object : ofImage) {
            sides.push_back(std::sqrt(object.box.area()));
        }
    }
    return quantile(std::move(sides), 0.5);
}

int maxAutomaticSizeFor(std::span<const LabelledImage> images) {
    const double aspect = quantileOfSizes(images, 0.1, [](double width, double height) {
                              return std::max(width / height, height / width);
                          }).value_or(1);
    return std::clamp(static_cast<int>(maxAutomaticSize * std::sqrt(aspect / 2)), maxAutomaticSize,
                      maxInputSize);
}

double effectiveSide(const Box& box) {
    return std::min(std::sqrt(box.area()), 3 * std::min(box.width(), box.height()));
}

SmallObjects smallObjectsIn(std::span<const LabelledImage> images) {
    constexpr int side = maxInputSize;
    std::vector<double> all;
    std::map<int, std::vector<double>> byClass;
    for (const std::vector<Object>& ofImage : objectsAsSeen(images, {side, side})) {
        for (const Object& object : ofImage) {
            byClass[object.classIndex].push_back(all.emplace_back(effectiveSide(object.box) / side));
        }
    }
    SmallObjects small{quantile(all, 0.5).value_or(1), quantile(all, lostShare).value_or(1)};
    for (const auto& [classIndex, sides] : byClass) {
        if (std::ssize(sides) >= enoughObjectsOfAClass) {
            small.smallestClass = std::min(small.smallestClass, *quantile(sides, 0.5));
        }
    }
    return small;
}

double largestClassExtent(std::span<const LabelledImage> images) {
    std::map<int, std::vector<double>> byClass;
    for (const LabelledImage& image : images) {
        for (const Object& object : image.objects) {
            if (!object.isIgnoreRegion()) {
                byClass[object.classIndex].push_back(std::max(object.box.width(), object.box.height()));
            }
        }
    }
    double largest = 0;
    for (auto& [classIndex, extents] : byClass) {
        largest = std::max(largest, quantile(std::move(extents), 0.9).value_or(0));
    }
    return largest;
}

int typicalLongerSide(std::span<const LabelledImage> images, double share) {
    return static_cast<int>(quantileOfSizes(images, share, [](double width, double height) {
                                return std::max(width, height);
                            }).value_or(0));
}

Size inputShapeFor(std::span<const LabelledImage> images, int longerSide, int step) {
    const double longer = roundToMultiple(longerSide, step);
    const auto sideFor = [&](const auto& share) {
        const double needed = longer * quantileOfSizes(images, 0.9, share).value_or(1);
        return std::max(minInputSize, static_cast<int>(std::ceil(needed / step - 1e-6)) * step);
    };
    return {sideFor([](double width, double height) { return std::min(1.0, width / height); }),
            sideFor([](double width, double height) { return std::min(1.0, height / width); })};
}

int roundToMultiple(double size, int step) {
    return std::max(1, static_cast<int>(std::lround(size / step))) * step;
}

} // namespace boxwright
