#pragma once

#include "core/base/fingerprint.h"
#include "core/base/image.h"

#include <span>

namespace boxwright {

/// What a SignatureIndex needs of a picture to find its copies. Projects store its bytes, so a change to the
/// layout or to how it is computed needs a migration that empties the table `picture`.
struct Signature {
    /// A SIFT keypoint of the picture stretched to a square.
    struct Keypoint {
        /// Similar descriptors differ in few bits. Mirroring the picture swaps the two halves.
        std::array<std::uint8_t, 8> hash{};
        /// In 256ths of the side.
        std::uint8_t x = 0;
        std::uint8_t y = 0;
        std::uint8_t diameter = 0;
        /// In 256ths of a turn, clockwise.
        std::uint8_t angle = 0;
    };

    static constexpr int thumbnailSide = 16;
    /// Grey, row after row, with its contrast stretched to the full range.
    using Thumbnail = std::array<std::uint8_t, std::size_t{thumbnailSide} * thumbnailSide>;

    Thumbnail thumbnail{};
    std::uint8_t keypointCount = 0;
    std::array<Keypoint, 32> keypointSlots{};

    [[nodiscard]] std::span<const Keypoint> keypoints() const {
        return std::span(keypointSlots).first(std::min<std::size_t>(keypointCount, keypointSlots.size()));
    }
};

Signature signatureOf(const Image& picture);
PerceptualHash perceptualHashOf(const Image& picture);

} // namespace boxwright
