#pragma once

#include "core/base/detection.h"
#include "core/base/image.h"

#include <span>

namespace boxwright {

/// What a network takes: images of one size, back to back, each with its objects in that frame.
struct Batch {
    Size imageSize;
    std::vector<std::uint8_t> pixels;
    std::vector<std::vector<Object>> objects;

    Batch() = default;
    Batch(int count, Size size) : imageSize(size), pixels(count * Image::byteCount(size)), objects(count) {}

    [[nodiscard]] int count() const { return static_cast<int>(objects.size()); }
    [[nodiscard]] std::span<std::uint8_t> pixelsOf(int index) {
        const std::size_t bytes = Image::byteCount(imageSize);
        return std::span(pixels).subspan(index * bytes, bytes);
    }
};

} // namespace boxwright
