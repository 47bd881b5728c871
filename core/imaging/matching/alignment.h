#pragma once

#include <array>
#include <optional>

namespace boxwright {

/// An affine map from places in one picture to places in another. Both pictures reach from −0.5 to 0.5 on
/// each axis, whatever their sizes.
struct Alignment {
    /// The rows of the 2×3 matrix.
    std::array<double, 6> values{1, 0, 0, 0, 1, 0};

    /// The ways to mirror a picture and turn it by right angles. The first leaves it as it is.
    static constexpr int symmetryCount = 8;
    static Alignment ofSymmetry(int index);

    [[nodiscard]] std::array<double, 2> apply(double x, double y) const {
        return {values[0] * x + values[1] * y + values[2], values[3] * x + values[4] * y + values[5]};
    }
    /// The symmetry that puts every corner within this share of a side of where the alignment does.
    [[nodiscard]] std::optional<int> symmetryWithin(double tolerance) const;
    bool operator==(const Alignment&) const = default;
};

} // namespace boxwright
