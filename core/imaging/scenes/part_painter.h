#pragma once

#include "core/base/box.h"
#include "core/imaging/scenes/shading.h"

namespace boxwright::scenes {

/// The image pixels that a part may cover, with a little to spare.
cv::Rect imageBounds(const Part& part, const Stage& stage);

/// Whether the camera sees `part` at an image point, were nothing in front of it.
bool showsAt(const Part& part, const Stage& stage, cv::Point2f point);

/// Paints a part and its shadow over the canvas. Returns the box of the pixels that it at least half covers.
Box paintPart(const Part& part, const Stage& stage, const Noise& noise, Canvas& canvas);

} // namespace boxwright::scenes
