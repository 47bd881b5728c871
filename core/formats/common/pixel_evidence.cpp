#include "core/formats/common/pixel_evidence.h"

#include "core/base/stop.h"

#include <cmath>
#include <ranges>

namespace boxwright::formats {

bool objectsLieAtCentres(std::span<const LabelRecord> records, const ReadOptions& options) {
    constexpr std::ptrdiff_t mostImages = 60;
    constexpr std::size_t mostBoxesEach = 8;
    if (!options.measureContrasts) {
        return false;
    }
    auto usable = records | std::views::filter([](const LabelRecord& record) {
                      return !record.rows.empty() && record.image.found.size() == 1;
                  });
    double forCentres = 0;
    double forCorners = 0;
    for (const LabelRecord& record :
         usable | std::views::stride(std::ranges::distance(usable) / mostImages + 1)) {
        throwIfStopped(options.stop);
        std::vector<Box> readings;
        for (const LabelRow& row : record.rows | std::views::take(mostBoxesEach)) {
            const Box& box = row.object.box;
            readings.push_back(box);
            readings.push_back(Box::fromCentre(box.left, box.top, box.width(), box.height()));
        }
        const std::vector<double> contrasts = options.measureContrasts(record.image.path(), readings);
        for (std::size_t index = 0; index < contrasts.size(); index += 2) {
            forCorners += contrasts[index] > contrasts[index + 1] ? 1 : 0;
            forCentres += contrasts[index] < contrasts[index + 1] ? 1 : 0;
        }
    }
    // A sign test. Corners are the usual form, so centres must win by more than chance would give.
    constexpr double deviations = 2;
    return forCentres - forCorners > deviations * std::sqrt(forCentres + forCorners);
}

} // namespace boxwright::formats
