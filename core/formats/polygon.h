#pragma once

#include "core/base/box.h"

#include <span>

namespace boxwright::formats {

/// The box around one or more points, given as x, y, x, y, …
inline Box boundsOf(std::span<const double> points) {
    Box box{points[0], points[1], points[0], points[1]};
    for (std::size_t index = 2; index + 1 < points.size(); index += 2) {
        box = {std::min(box.left, points[index]), std::min(box.top, points[index + 1]),
               std::max(box.right, points[index]), std::max(box.bottom, points[index + 1])};
    }
    return box;
}

} // namespace boxwright::formats
