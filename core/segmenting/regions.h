#pragma once

#include "core/inference/segmenter.h"

namespace boxwright {

// A segmenter sees one region of an image at a time, stretched to its input. Level 0 is the whole image, and
// each further level has overlapping squares of half the side. They lie at fixed places, so that their
// embeddings can be used again.

/// The model was trained at 1024 pixels, which takes five times as long.
inline constexpr Size segmenterInput{512, 512};

/// How many pixels of the input an object should span. A click gains from more than a box does, which already
/// says where the object ends.
enum class Span { ForBox = 18, ForClick = 48 };

/// The lowest level at which an object of this size has them, or at which the image has no more.
int levelForObject(Size image, const Box& object, Span span);
/// The level whose regions are about as large as the part of the image that is on screen.
int levelForView(Size image, const Box& view);

/// The one of that level whose middle is nearest to the point.
Box regionAt(Size image, int level, Point point);
std::vector<Box> regionsAt(Size image, int level);
/// Whether a box reaches a border of the region that is not the image's own.
bool isCutOff(const Box& box, const Box& region, Size image);
/// A region that holds the box whole, at `level` or as near to it as can be.
Box regionAround(Size image, int level, const Box& box);
inline Box regionAround(Size image, const Box& object, Span span) {
    return regionAround(image, levelForObject(image, object, span), object);
}

inline double longerSide(Size size) {
    return std::max(size.width, size.height);
}
inline double longerSide(const Box& box) {
    return std::max(box.width(), box.height());
}
inline Point centreOf(const Box& box) {
    return {box.centreX(), box.centreY()};
}

} // namespace boxwright
