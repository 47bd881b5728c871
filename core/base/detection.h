#pragma once

#include "core/base/box.h"

#include <optional>

namespace boxwright {

/// A true object, as training, scoring and files see it. `classIndex` counts from 0 in the class list
/// that travels with the object.
struct Object {
    Box box;
    int classIndex = 0;
    /// The box covers many objects, so predictions inside it are neither right nor wrong.
    bool crowd = false;
    bool difficult = false;
    /// The area that an imported file gave (of a mask, say). COCO's size ranges use it over the box's.
    std::optional<double> sourceArea;

    [[nodiscard]] double area() const { return sourceArea.value_or(box.area()); }
    /// Training neither rewards nor punishes predictions on such an object.
    [[nodiscard]] bool isIgnoreRegion() const { return crowd || difficult; }
    bool operator==(const Object&) const = default;
};

/// A predicted object. `score` runs from 0 to 1.
struct Detection {
    Box box;
    int classIndex = 0;
    double score = 0;

    bool operator==(const Detection&) const = default;
};

} // namespace boxwright
