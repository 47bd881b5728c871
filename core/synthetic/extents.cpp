#include "core/synthetic/extents.h"

namespace boxwright::synthetic {

std::vector<Box> visibleExtents(const InstanceId* pixels, int side, std::size_t instanceCount) {
    std::vector<Box> extents(instanceCount);
    for (int top = 0; top < side; ++top) {
        const InstanceId* row = pixels + static_cast<std::ptrdiff_t>(top) * side;
        for (int left = 0, right = 0; left < side; left = right) {
            while (right < side && row[right] == row[left]) {
                ++right;
            }
            if (row[left] != 0) {
                const Box run = Box::spanning(left, top, right, top + 1);
                Box& extent = extents.at(row[left] - 1);
                extent = extent.isEmpty() ? run : hull(extent, run);
            }
        }
    }
    return extents;
}

} // namespace boxwright::synthetic
