#pragma once

#include "core/base/box.h"
#include "core/synthetic/sample/shading.h"

namespace boxwright::scenes {

/// The image pixels that a part may cover, with a little to spare.
cv::Rect imageBounds(const Part& part, const Stage& stage);

struct Coverage {
    std::vector<cv::Point2f> covered;
    std::vector<cv::Point2f> clear;
};

/// Sorts image points by whether the camera sees `part` there, were nothing in front of it.
Coverage coverageOf(const Part& part, const Stage& stage, std::span<const cv::Point2f> points);

/// Paints a part and its shadow over the canvas. Returns the box of the pixels that it at least half covers.
Box paintPart(const Part& part, const Stage& stage, const Noise& noise, Canvas& canvas);

} // namespace boxwright::scenes
