#include "core/segmenting/regions.h"

#include <cmath>

namespace boxwright {

namespace {

double sideAt(Size image, int level) {
    return std::ceil(std::ldexp(longerSide(image), -level));
}

/// The first level whose side is at most `wanted`. Enlarging more than twice shows nothing new.
int levelForSide(Size image, double wanted) {
    int level = 0;
    while (sideAt(image, level) > wanted && sideAt(image, level + 1) >= longerSide(segmenterInput) / 2) {
        ++level;
    }
    return level;
}

/// Along one axis. Neighbours share a quarter or more, which is far more than an object of their level.
std::pair<double, double> spanAt(double length, double side, double place) {
    if (side >= length) {
        return {0, length};
    }
    const double steps = std::ceil((length - side) / (0.75 * side));
    const double step = (length - side) / steps;
    const double start = std::round(std::clamp(std::round((place - side / 2) / step), 0.0, steps) * step);
    return {start, start + side};
}

} // namespace

int levelForObject(Size image, const Box& object, Span span) {
    return levelForSide(image, longerSide(object) * longerSide(segmenterInput) / static_cast<int>(span));
}

int levelForView(Size image, const Box& view) {
    return levelForSide(image, 1.4 * longerSide(intersection(view, Box::covering(image))));
}

Box regionAt(Size image, int level, Point point) {
    const auto [left, right] = spanAt(image.width, sideAt(image, level), point.x);
    const auto [top, bottom] = spanAt(image.height, sideAt(image, level), point.y);
    return {left, top, right, bottom};
}

std::vector<Box> regionsAt(Size image, int level) {
    const auto step = static_cast<int>(std::ceil(sideAt(image, level) / 4));
    std::vector<Box> regions;
    for (int y = 0; y < image.height + step; y += step) {
        for (int x = 0; x < image.width + step; x += step) {
            if (const Box region = regionAt(image, level, {1.0 * x, 1.0 * y});
                !std::ranges::contains(regions, region)) {
                regions.push_back(region);
            }
        }
    }
    return regions;
}

bool isCutOff(const Box& box, const Box& region, Size image) {
    const double reach = longerSide(region) / 100;
    return (region.left > 0 && box.left < region.left + reach) ||
           (region.top > 0 && box.top < region.top + reach) ||
           (region.right < image.width && box.right > region.right - reach) ||
           (region.bottom < image.height && box.bottom > region.bottom - reach);
}

Box regionAround(Size image, int level, const Box& box) {
    const Box region = regionAt(image, level, centreOf(box));
    return level > 0 && isCutOff(box, region, image) ? regionAround(image, level - 1, box) : region;
}

} // namespace boxwright
