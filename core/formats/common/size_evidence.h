#pragma once

#include "core/base/box.h"

namespace boxwright::formats {

/// Labels may declare another size than their image has, because the size is wrong or because the image was
/// resized. This weighs the two readings by the boxes, in pixels, of all images with one such pair of sizes.
class SizeEvidence {
public:
    enum class Reading { AsGiven, Scaled, Undecided };

    SizeEvidence(Size declared, Size actual) : declared_(declared), actual_(actual) {}

    void add(const Box& box);
    [[nodiscard]] Reading reading() const;

private:
    Size declared_;
    Size actual_;
    int boxes_ = 0;
    bool fitsDeclared_ = true;
    bool fitsActual_ = true;
};

} // namespace boxwright::formats
