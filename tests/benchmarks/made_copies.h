#pragma once

#include "core/base/random.h"

#include <opencv2/core.hpp>

#include <functional>
#include <string>

namespace boxwright {

/// A way to make a copy of a picture, by a random amount.
struct CopyKind {
    std::string name;
    std::function<cv::Mat(const cv::Mat&, Random&)> make;
    bool isCopy = true;
};

const std::vector<CopyKind>& copyKinds();

} // namespace boxwright
