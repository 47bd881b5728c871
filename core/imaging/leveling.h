#pragma once

#include "core/base/levels.h"

#include <opencv2/core.hpp>

#include <vector>

// From deep pixels to 8 bits. Not for use outside core/imaging.

namespace boxwright {

/// Adds an even sample of the finite values, of all channels.
void sampleValues(const cv::Mat& pixels, std::vector<double>& values);

/// The range of several images' values, leaving out those images that are in another unit than most.
Levels commonLevels(const std::vector<std::vector<double>>& valuesByImage);

/// The range that holds the values, but for outliers such as hot pixels and a mark for "no data".
Levels percentileLevels(std::vector<double> values);

void reduceTo8Bits(cv::Mat& pixels, const LevelRule& rule);

} // namespace boxwright
