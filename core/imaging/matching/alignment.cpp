#include "core/imaging/matching/alignment.h"

#include <cmath>

namespace boxwright {

Alignment Alignment::ofSymmetry(int index) {
    const double x = (index & 1) != 0 ? -1 : 1;
    const double y = (index & 2) != 0 ? -1 : 1;
    return (index & 4) != 0 ? Alignment{{0, x, 0, y, 0, 0}} : Alignment{{x, 0, 0, 0, y, 0}};
}

std::optional<int> Alignment::symmetryWithin(double tolerance) const {
    for (int index = 0; index < symmetryCount; ++index) {
        const Alignment symmetry = ofSymmetry(index);
        const auto gap = [&](int at) { return std::abs(values.at(at) - symmetry.values.at(at)); };
        if ((gap(0) + gap(1)) / 2 + gap(2) <= tolerance && (gap(3) + gap(4)) / 2 + gap(5) <= tolerance) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace boxwright
