#pragma once

#include "core/base/random.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

// A divisor that a whole loop shares is written as a reciprocal, which is then worked out once.

namespace boxwright::scenes {

/// In pixels: x and y as in the image, z up from the bench.
using Vector = cv::Point3f;
/// Linear red, green and blue.
using Colour = cv::Point3f;
using Canvas = cv::Mat_<Colour>;

inline constexpr float fullTurn = 2 * std::numbers::pi_v<float>;

inline float between(Random& random, float low, float high) {
    return static_cast<float>(random.uniform(low, high));
}

/// std::hypot guards against overflow, at several times the cost.
inline float length(float x, float y) {
    return std::sqrt(x * x + y * y);
}

inline Vector unit(const Vector& vector) {
    return vector * (1 / std::sqrt(vector.dot(vector) + 1e-12F));
}

/// std::min and std::max choose between references, which can keep a loop from being vectorized.
inline float lesser(float first, float second) {
    return first < second ? first : second;
}

inline float greater(float first, float second) {
    return first > second ? first : second;
}

/// Rises smoothly from 0 at `from` to 1 at `to`, which may be the lower of the two.
inline float ramp(float from, float to, float value) {
    const float share = lesser(greater((value - from) * (1 / (to - from)), 0), 1);
    return share * share * (3 - 2 * share);
}

/// From 0 up to 1.
inline float fraction(float value) {
    return value - std::floor(value);
}

/// The distance to the nearest multiple of `period`.
inline float offGrid(float value, float period) {
    return std::abs(fraction(value * (1 / period) + 0.5F) - 0.5F) * period;
}

inline Colour mix(const Colour& from, const Colour& to, float share) {
    return from + (to - from) * share;
}

inline Colour tinted(const Colour& colour, const Colour& tint) {
    return {colour.x * tint.x, colour.y * tint.y, colour.z * tint.z};
}

inline Colour grey(float level) {
    return {level, level, level};
}

/// Smooth noise from −1 to 1, with features about one unit wide.
class Noise {
public:
    explicit Noise(Random& random) : cells_(side * side) {
        std::vector<std::uint32_t> levels(cells_.size());
        std::ranges::generate(levels, [&] { return static_cast<std::uint32_t>(random.uniform(0, 256)); });
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column) {
                cells_[indexOf(column, row)] =
                    levels[indexOf(column, row)] | levels[indexOf(column + 1, row)] << 8U |
                    levels[indexOf(column, row + 1)] << 16U | levels[indexOf(column + 1, row + 1)] << 24U;
            }
        }
    }

    float operator()(float x, float y) const {
        const float column = std::floor(x);
        const float row = std::floor(y);
        const std::uint32_t cell = cells_.data()[indexOf(static_cast<int>(column), static_cast<int>(row))];
        const auto corner = [cell](unsigned byte) {
            return static_cast<float>(static_cast<int>(cell >> 8 * byte & 255U));
        };
        const float across = ease(x - column);
        const float top = corner(0) + (corner(1) - corner(0)) * across;
        const float bottom = corner(2) + (corner(3) - corner(2)) * across;
        return (top + (bottom - top) * ease(y - row)) * (2.0F / 255) - 1;
    }

    /// With finer detail laid over it, for ragged patches.
    [[nodiscard]] float ragged(float x, float y) const {
        return 0.6F * (*this)(x, y) + 0.3F * (*this)(2.1F * x + 1.3F * y, 2.1F * y - 1.3F * x) +
               0.2F * (*this)(5.3F * x - 3.1F * y, 5.3F * y + 3.1F * x);
    }

private:
    static constexpr int side = 128;

    static float ease(float share) { return share * share * (3 - 2 * share); }
    static int indexOf(int column, int row) { return (row & (side - 1)) * side + (column & (side - 1)); }

    /// Each holds the levels at its four corners, a byte each, so that a lookup is one load.
    std::vector<std::uint32_t> cells_;
};

} // namespace boxwright::scenes
