#pragma once

#include <variant>

namespace boxwright {

/// The values that become black and white when an image of over 8 bits is brought down to 8.
struct Levels {
    double black = 0;
    double white = 1;

    bool operator==(const Levels&) const = default;
};

/// Each image gets the levels that suit it alone. For when no project or model says better.
struct OwnLevels {
    bool operator==(const OwnLevels&) const = default;
};

/// Black is 0, and white the end of the narrowest range of 8, 10, 12, 14 or 16 bits that holds the image's
/// brightest value. Models of version 0.1.0 were trained on such pixels.
struct BitDepthLevels {
    bool operator==(const BitDepthLevels&) const = default;
};

using LevelRule = std::variant<OwnLevels, Levels, BitDepthLevels>;

} // namespace boxwright
