#pragma once

#include "core/formats/dataset.h"

namespace boxwright {

/// Parallel to Dataset::images and Dataset::classes.
struct CocoIds {
    std::vector<std::int64_t> images;
    std::vector<std::int64_t> categories;
};

/// Keeps each source id unless an earlier image of the same split, or an earlier class, took it; the rest
/// get free ids from 1 up. A split's image ids depend on that split's images only, so the COCO export, saved
/// results and the imported COCO file all agree. Only a category with the id 0 gets another, because CVAT
/// takes 0 for no label.
CocoIds cocoIds(const Dataset& dataset);

} // namespace boxwright
