#pragma once

#include "core/base/image.h"

#include <array>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

namespace boxwright {

struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

struct Click {
    Point point;
    /// False for a point that is not on the object.
    bool adds = true;

    bool operator==(const Click&) const = default;
};

/// Says which object is meant. It has a box, a click, or both.
struct Prompt {
    std::optional<Box> box;
    std::vector<Click> clicks;

    bool operator==(const Prompt&) const = default;
};

/// What a segmenter has made of an image, as plain data that can be stored.
struct Embedding {
    Size input;
    std::vector<std::uint16_t> values;
};

struct Mask {
    /// The cells cover the whole input.
    Size cells;
    /// Row by row. Above 0 is inside.
    std::vector<float> logits;
    /// The IoU with the object that the segmenter expects, from 0 to 1.
    double quality = 0;
};

/// The first is for a prompt that leaves no doubt. The others are readings of one that does, such as a part
/// and the whole.
using Masks = std::array<Mask, 4>;

/// A model that outlines whatever object a prompt points at. Any thread may use it.
class Segmenter {
public:
    /// An input's sides are multiples of it.
    static constexpr int stride = 32;

    virtual ~Segmenter() = default;

    /// The slow part, once an image. Throws Cancelled.
    [[nodiscard]] virtual Embedding encode(const Image& input, const std::stop_token& stop) const = 0;
    /// The prompt is in the input's frame, as is the box below.
    [[nodiscard]] virtual Masks decode(const Embedding& embedding, const Prompt& prompt) const = 0;
    /// Numbers that are alike for objects that look alike.
    [[nodiscard]] virtual std::vector<float> appearance(const Embedding& embedding, const Box& box) const = 0;
};

} // namespace boxwright
