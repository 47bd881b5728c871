#pragma once

#include "core/base/box.h"
#include "core/base/ids.h"

#include <array>
#include <map>
#include <span>

namespace boxwright {

/// How much looser or tighter than a mask's extent people draw its box, by class and side.
class Margins {
public:
    struct Example {
        ClassId classId;
        Size image;
        Box extent;
        Box label;
    };

    /// Without examples, a box is the extent.
    explicit Margins(std::span<const Example> examples = {});

    /// Within the image. A class without examples, or none, gets the margins of all classes together.
    [[nodiscard]] Box around(const Box& extent, ClassId classId, Size image) const;

private:
    /// Lengths are shares of the image's longer side.
    struct Side {
        /// That of the typical extent, across this side.
        double length = 1;
        /// At that length. It grows with the square root.
        double gap = 0;
        /// How much of a length's excess is taken back. Where objects are all of one size, a mask that is
        /// small is mostly of one that is partly hidden.
        double pull = 0;

        [[nodiscard]] double gapAt(double across) const;
    };
    using Sides = std::array<Side, 4>;

    static Sides fit(std::span<const Example> examples, double pull);

    std::map<ClassId, Sides> byClass_{{ClassId(), Sides()}};
};

} // namespace boxwright
