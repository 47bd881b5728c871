#pragma once

namespace boxwright {

/// How training images are varied. The defaults change nothing, which leaves a plain letterbox.
struct Augmentation {
    /// Size changes by a factor from 1 − scale to 1 + scale.
    double scale = 0;
    /// Greatest shift, as a share of the input's side.
    double shift = 0;
    /// Chances from 0 to 1.
    double flipLeftRight = 0;
    double flipUpDown = 0;
    /// The chance that a sample is cut from four images that meet at a point.
    double mosaic = 0;
    /// Brightness changes by a factor from 1 / exposure to exposure; saturation likewise.
    double exposure = 1;
    double saturation = 1;

    bool operator==(const Augmentation&) const = default;
};

} // namespace boxwright
