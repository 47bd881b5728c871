#pragma once

#include "core/project/image_query.h"

namespace boxwright {

/// Counts of boxes.
struct BoxStatistics {
    static constexpr int positionGrid = 16;

    /// In train, val and test, and without a split.
    std::map<ClassId, std::array<int, allSplits.size() + 1>> byClass;
    std::array<int, sizeBandStarts.size()> bySize{};
    /// Of their centres over the image, row by row.
    std::vector<int> byPosition = std::vector<int>(positionGrid * positionGrid);

    /// Sizes and positions are those of one class, if one is named.
    BoxStatistics(const Catalogue& catalogue, ClassId only);
};

} // namespace boxwright
