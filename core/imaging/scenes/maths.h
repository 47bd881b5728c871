#pragma once

#include "core/base/random.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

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

/// Rises smoothly from 0 at `from` to 1 at `to`, which may be the lower of the two.
inline float ramp(float from, float to, float value) {
    const float share = std::min(std::max((value - from) / (to - from), 0.0F), 1.0F);
    return share * share * (3 - 2 * share);
}

/// From 0 up to 1.
inline float fraction(float value) {
    return value - static_cast<float>(cvFloor(value));
}

/// The distance to the nearest multiple of `period`.
inline float offGrid(float value, float period) {
    return std::abs(fraction(value / period + 0.5F) - 0.5F) * period;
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
    explicit Noise(Random& random) : values_(side * side) {
        std::ranges::generate(values_, [&] { return between(random, -1, 1); });
    }

    float operator()(float x, float y) const {
        const int column = cvFloor(x);
        const int row = cvFloor(y);
        const float across = ease(x - static_cast<float>(column));
        const float top = at(column, row) + (at(column + 1, row) - at(column, row)) * across;
        const float bottom = at(column, row + 1) + (at(column + 1, row + 1) - at(column, row + 1)) * across;
        return top + (bottom - top) * ease(y - static_cast<float>(row));
    }

    /// With finer detail laid over it, for ragged patches.
    [[nodiscard]] float ragged(float x, float y) const {
        return 0.6F * (*this)(x, y) + 0.3F * (*this)(2.1F * x + 1.3F * y, 2.1F * y - 1.3F * x) +
               0.2F * (*this)(5.3F * x - 3.1F * y, 5.3F * y + 3.1F * x);
    }

private:
    static constexpr int side = 128;

    static float ease(float share) { return share * share * (3 - 2 * share); }
    [[nodiscard]] float at(int column, int row) const {
        return values_[(row & (side - 1)) * side + (column & (side - 1))];
    }

    std::vector<float> values_;
};

} // namespace boxwright::scenes
