#pragma once

#include "core/base/fingerprint.h"
#include "core/base/image.h"
#include "core/imaging/matching/alignment.h"

namespace boxwright {

/// Pictures are compared after shrinking to fit a square of this side.
inline constexpr int comparedSide = 256;

/// Lays two pictures over one another, starting from a guess, and compares their pixels. None when they are
/// different pictures.
std::optional<Likeness> comparePictures(const Image& first, const Image& second, const Alignment& guess);

/// For two pictures of one view at any size: whether something shows in one that the other lacks, be it only
/// a few pixels wide. Brightness, colour and noise do not count.
bool differInDetail(const Image& first, const Image& second);

} // namespace boxwright
