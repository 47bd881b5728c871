#pragma once

#include "core/base/box.h"

#include <array>
#include <cmath>
#include <numbers>
#include <span>

// The boxes around other shapes. Angles are in degrees, clockwise on the screen.

namespace boxwright::formats {

/// The box around one or more points, given as x, y, x, y, …
inline Box boundsOf(std::span<const double> points) {
    Box box{points[0], points[1], points[0], points[1]};
    for (std::size_t index = 2; index + 1 < points.size(); index += 2) {
        box = hull(box, {points[index], points[index + 1], points[index], points[index + 1]});
    }
    return box;
}

inline constexpr double radiansPerDegree = std::numbers::pi / 180;

inline bool isTurned(double degrees) {
    return std::fmod(degrees, 360) != 0;
}

/// Of a rectangle that is turned about the point (x, y).
inline Box turnedBounds(const Box& box, double degrees, double x, double y) {
    if (!isTurned(degrees)) {
        return box;
    }
    const double cosine = std::cos(degrees * radiansPerDegree);
    const double sine = std::sin(degrees * radiansPerDegree);
    std::array corners{box.left, box.top, box.right, box.top, box.right, box.bottom, box.left, box.bottom};
    for (std::size_t index = 0; index < corners.size(); index += 2) {
        const double across = corners[index] - x;
        const double down = corners[index + 1] - y;
        corners[index] = x + across * cosine - down * sine;
        corners[index + 1] = y + across * sine + down * cosine;
    }
    return boundsOf(corners);
}

/// Of a rectangle that is turned about its centre.
inline Box turnedBounds(const Box& box, double degrees) {
    return turnedBounds(box, degrees, box.centreX(), box.centreY());
}

/// Of the ellipse that fills `box` before it is turned about its centre.
inline Box ellipseBounds(const Box& box, double degrees) {
    const double cosine = std::cos(degrees * radiansPerDegree);
    const double sine = std::sin(degrees * radiansPerDegree);
    return Box::fromCentre(box.centreX(), box.centreY(),
                           std::hypot(box.width() * cosine, box.height() * sine),
                           std::hypot(box.width() * sine, box.height() * cosine));
}

} // namespace boxwright::formats
