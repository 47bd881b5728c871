#pragma once

#include "core/imaging/matching/alignment.h"
#include "core/imaging/matching/signature.h"

namespace boxwright {

std::uint64_t hashOf(const Signature::Keypoint& keypoint, bool mirrored);

/// The alignment from the first picture to the second that most of their like keypoints agree on. None when
/// too few do. `mirrored` says whether to look for a mirror image.
std::optional<Alignment> alignByKeypoints(const Signature& first, const Signature& second, bool mirrored);

} // namespace boxwright
