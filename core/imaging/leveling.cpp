#include "core/imaging/leveling.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <span>

namespace boxwright {
namespace {

/// One value at either end may stand for "no data" or for a saturated sensor, however many pixels have it.
/// In a drawing of a few flat shades, those values are the picture.
std::span<const double> withoutEnds(std::span<const double> sorted) {
    constexpr int shadesOfAPhoto = 32;
    const auto first = std::ranges::upper_bound(sorted, sorted.front());
    const auto last = std::ranges::lower_bound(sorted, sorted.back());
    int shades = 0;
    for (auto at = first; at < last && shades < shadesOfAPhoto; at = std::upper_bound(at, last, *at)) {
        ++shades;
    }
    return shades == shadesOfAPhoto ? std::span(first, last) : sorted;
}

Levels bitDepthLevels(const cv::Mat& pixels) {
    double brightest = 0;
    cv::minMaxIdx(pixels.reshape(1), nullptr, &brightest);
    if (pixels.depth() >= CV_32F && brightest <= 1) {
        return {0, 1};
    }
    for (const double white : {255, 1023, 4095, 16383, 65535}) {
        if (brightest <= white) {
            return {0, white};
        }
    }
    return {0, brightest};
}

/// Where an image's values lie.
struct Spread {
    Levels levels;
    double median = 0;

    /// As degrees beside centikelvin, so that `other` would leave the image all black or all white. A dark or
    /// a hot scene stays within a small factor of the range, and a bright object does not move the median.
    [[nodiscard]] bool isInAnotherUnitThan(const Levels& other) const {
        constexpr double factor = 16;
        const double extent = std::max(std::abs(other.black), std::abs(other.white));
        const bool isShares = levels.black >= 0 && levels.white <= 1.5 && std::trunc(median) != median;
        return std::abs(median) > factor * extent ||
               (2 * other.black > other.white && factor * std::abs(levels.white) < other.black) ||
               (isShares && extent > 100);
    }
};

Spread spreadOf(std::vector<double> values) {
    std::ranges::sort(values);
    const double median = values.empty() ? 0 : values[values.size() / 2];
    return {percentileLevels(std::move(values)), median};
}

Levels levelsFor(const cv::Mat& pixels, const LevelRule& rule) {
    if (std::holds_alternative<BitDepthLevels>(rule)) {
        return bitDepthLevels(pixels);
    }
    std::vector<double> values;
    sampleValues(pixels, values);
    const auto* fixed = std::get_if<Levels>(&rule);
    // A picture of one value is blank in any unit.
    const bool isBlank = std::ranges::adjacent_find(values, std::not_equal_to{}) == values.end();
    const Spread own = spreadOf(std::move(values));
    return fixed != nullptr && (isBlank || !own.isInAnotherUnitThan(*fixed)) ? *fixed : own.levels;
}

} // namespace

void sampleValues(const cv::Mat& pixels, std::vector<double>& values) {
    constexpr int side = 128;
    const int step = 1 + pixels.cols / side;
    cv::Mat row;
    for (int y = 0; y < pixels.rows; y += 1 + pixels.rows / side) {
        pixels.row(y).convertTo(row, CV_64F);
        for (int x = 0; x < pixels.cols; x += step) {
            std::copy_if(row.ptr<double>(0, x), row.ptr<double>(0, x) + row.channels(),
                         std::back_inserter(values), [](double value) { return std::isfinite(value); });
        }
    }
}

Levels percentileLevels(std::vector<double> values) {
    if (values.empty()) {
        return {};
    }
    std::ranges::sort(values);
    const std::span<const double> inner = withoutEnds(values);
    // A thousandth at either end, and one value at least unless there are very few.
    const std::size_t outliers = (inner.size() + 900) / 1000;
    const double low = inner[outliers];
    const double high = inner[inner.size() - 1 - outliers];
    // The objects themselves may be that thousandth, so values that are not far out count again.
    const double reach = low < high ? (high - low) / 2 : values.back() - values.front();
    const double black = *std::ranges::lower_bound(values, low - reach);
    const double white = *std::prev(std::ranges::upper_bound(values, high + reach));
    return black < white ? Levels{black, white} : Levels{std::min(0.0, black), std::max(1.0, 2 * white)};
}

Levels commonLevels(const std::vector<std::vector<double>>& valuesByImage) {
    std::vector<Spread> spreads(std::from_range, valuesByImage | std::views::transform(spreadOf));
    std::vector<Spread> sorted = spreads;
    std::ranges::sort(sorted, {}, &Spread::median);
    const Spread typical = sorted[sorted.size() / 2];
    std::vector<double> values;
    for (std::size_t index = 0; index < spreads.size(); ++index) {
        if (!spreads[index].isInAnotherUnitThan(typical.levels) ||
            !typical.isInAnotherUnitThan(spreads[index].levels)) {
            values.append_range(valuesByImage[index]);
        }
    }
    return percentileLevels(std::move(values));
}

void reduceTo8Bits(cv::Mat& pixels, const LevelRule& rule) {
    if (pixels.depth() != CV_8U) {
        const auto [black, white] = levelsFor(pixels, rule);
        if (pixels.depth() >= CV_32F) {
            // A value beyond an int would come out black.
            cv::min(pixels, white, pixels);
        }
        const double gain = 255 / (white - black);
        pixels.convertTo(pixels, CV_8U, gain, -black * gain);
    }
}

} // namespace boxwright
