#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace boxwright {

/// SHA-256.
using ContentHash = std::array<std::uint8_t, 32>;

/// Tells an image file from others. Times are milliseconds since 1970.
struct Fingerprint {
    ContentHash hash{};
    std::int64_t bytes = 0;
    std::int64_t modified = 0;
    /// By the camera's clock.
    std::optional<std::int64_t> taken;
};

/// A picture shrunk to 4×4 RGB pixels.
struct PerceptualHash {
    std::array<std::uint8_t, 48> colours{};

    /// The mean difference of the colours, from 0 to 255.
    [[nodiscard]] double colourDistance(const PerceptualHash& other) const {
        int sum = 0;
        for (std::size_t index = 0; index < colours.size(); ++index) {
            const int difference = colours[index] - other.colours[index];
            sum += difference < 0 ? -difference : difference;
        }
        return static_cast<double>(sum) / static_cast<double>(colours.size());
    }
};

/// How closely the pixels of two pictures agree, the closest last. The values are stored in project files.
enum class Likeness {
    /// They share half of their area or more, but each has a part of its own, as neighbouring tiles may.
    Overlapping = 0,
    /// The same view, in which something differs: two frames of a fixed camera, for example.
    NearIdentical = 1,
    /// One is a copy of a part of the other: cropped, padded or tilted.
    Crop = 2,
    /// One is a copy of the whole of the other: saved again, resized, recoloured, mirrored or turned.
    Copy = 3,
};

} // namespace boxwright
