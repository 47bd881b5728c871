#pragma once

#include "core/base/image.h"

#include <opencv2/core.hpp>

#include <span>

// Where the library's plain pixels meet OpenCV. Not for use outside core/imaging.

namespace boxwright {

/// A matrix over RGB pixels that it does not own. Throws std::invalid_argument unless they fill `size`.
cv::Mat viewOf(std::span<std::uint8_t> pixels, Size size);
/// Only to be read: OpenCV has no constant matrix.
cv::Mat viewOf(const Image& image);

inline Size sizeOf(const cv::Mat& matrix) {
    return {matrix.cols, matrix.rows};
}

enum class Resampling {
    /// Shrinks by area averaging, as the decoder does.
    Best,
    /// Interpolates linearly down to half size, which is several times faster and still skips no pixel.
    Quick,
};

/// Stretches `source` over `target`, edge to edge and in place.
void resampleInto(const cv::Mat& source, cv::Mat target, Resampling resampling);

} // namespace boxwright
