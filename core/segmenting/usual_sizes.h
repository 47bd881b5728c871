#pragma once

#include "core/base/ids.h"
#include "core/segmenting/regions.h"

namespace boxwright {

/// The sizes of a project's labels, each relative to its image's longer side.
class UsualSizes {
public:
    void add(const Box& box, ClassId classId, Size image);
    [[nodiscard]] std::size_t count() const { return sizes_.size(); }

    /// A box of the median size, rounded so that a few more labels seldom change it. None without labels.
    [[nodiscard]] std::optional<Box> around(Point centre, Size image) const;

    struct Match {
        /// How many labels are about as large.
        double count = 0;
        /// The commonest among them; none without labels.
        ClassId classId;
    };
    [[nodiscard]] Match matching(const Box& box, Size image) const;

    /// The squared distance of two boxes' widths and heights, as logarithms.
    static double distance(const Box& a, Size aImage, const Box& b, Size bImage);
    /// What a label at that distance adds to a match's count.
    static double weightAt(double distance);

private:
    struct LogSize {
        double width = 0;
        double height = 0;
        ClassId classId;

        LogSize(const Box& box, Size image, ClassId classId = {});
        [[nodiscard]] double distanceTo(const LogSize& other) const;
    };

    std::vector<LogSize> sizes_;
};

} // namespace boxwright
