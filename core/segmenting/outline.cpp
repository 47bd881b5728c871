#include "core/segmenting/outline.h"

#include <opencv2/imgproc.hpp>

#include <cmath>
#include <limits>

namespace boxwright {

std::optional<Outline> outlineOf(const Mask& mask, const Box& region, const Prompt& prompt, float cut) {
    const auto [columns, rows] = mask.cells;
    const cv::Mat_<float> logits = cv::Mat(mask.logits).reshape(1, rows);
    cv::Mat_<int> parts;
    const int partCount = cv::connectedComponents(logits > cut, parts);
    if (partCount < 2) {
        return std::nullopt;
    }
    std::vector<int> areas(partCount);
    for (const int part : std::span(parts[0], parts.total())) {
        areas[part] += part > 0 ? 1 : 0;
    }
    const int speck = std::ranges::max(areas) / 10;
    const double cellWidth = region.width() / columns;
    const double cellHeight = region.height() / rows;

    Outline outline{
        .quality = static_cast<float>(mask.quality), .cut = cut, .fromBox = prompt.box.has_value()};
    std::vector<bool> kept(areas.size());
    std::ranges::transform(areas, kept.begin(), [=](int area) { return area > speck; });
    for (const auto& [point, adds] : prompt.clicks) {
        const int part = parts(std::clamp(cvFloor((point.y - region.top) / cellHeight), 0, rows - 1),
                               std::clamp(cvFloor((point.x - region.left) / cellWidth), 0, columns - 1));
        kept[part] = kept[part] || (adds && part > 0);
        outline.obeys = outline.obeys && adds == (part > 0);
    }

    // An edge lies where the logits cross the cut between two cells' middles, as in a mask enlarged
    // bilinearly.
    constexpr double far = std::numeric_limits<double>::infinity();
    Box cells{far, far, -far, -far};
    int area = 0;
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            if (!kept[parts(y, x)]) {
                continue;
            }
            const auto reach = [&](int row, int column) -> double {
                if (row < 0 || row == rows || column < 0 || column == columns) {
                    return 0.5;
                }
                const float next = logits(row, column);
                return next > cut ? 0 : (logits(y, x) - cut) / (logits(y, x) - next);
            };
            cells = hull(cells, {x + 0.5 - reach(y, x - 1), y + 0.5 - reach(y - 1, x),
                                 x + 0.5 + reach(y, x + 1), y + 0.5 + reach(y + 1, x)});
            ++area;
        }
    }
    outline.fill = static_cast<float>(std::min(1.0, area / cells.area()));
    outline.extent = {region.left + cells.left * cellWidth, region.top + cells.top * cellHeight,
                      region.left + cells.right * cellWidth, region.top + cells.bottom * cellHeight};
    // No label can be thinner than a pixel.
    return std::min(outline.extent.width(), outline.extent.height()) >= 1 ? std::optional(outline)
                                                                          : std::nullopt;
}

} // namespace boxwright
