#pragma once

#include "core/base/image.h"
#include "core/imaging/matching/alignment.h"

#include <opencv2/core.hpp>

// Not for use outside core/imaging.

namespace boxwright {

/// Two pictures laid over one another in the frame of the first, with no more detail than both have.
struct Overlay {
    /// RGB as floats from 0 to 255, blurred a little so that it does not matter how either was resampled.
    /// If either picture is grey, both are.
    cv::Mat first;
    cv::Mat second;
    /// Set where both have pixels.
    cv::Mat mask;

    Overlay(const Image& firstImage, const Image& secondImage, const Alignment& alignment, int maxSide);
};

/// Improves a rough alignment to a fraction of a pixel, by the enhanced correlation coefficient. None when
/// the pictures do not fit together near it.
std::optional<Alignment> refine(const Image& first, const Image& second, Alignment alignment);

} // namespace boxwright
