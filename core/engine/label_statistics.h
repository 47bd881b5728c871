#pragma once

#include "core/engine/families.h"

namespace boxwright {

/// A class needs this effectiveSide() in its typical object. An object with less than `lostObjectSide` is
/// seldom found, and a plan lets no more than `lostShare` of them shrink so far if it can help it.
inline constexpr double minObjectSide = 12;
inline constexpr double lostObjectSide = 8;
inline constexpr double lostShare = 0.2;
/// A class with fewer objects does not decide the input's size.
inline constexpr int enoughObjectsOfAClass = 10;
/// The longest side that a tile or an ordinary image gets unless the user asks for more.
inline constexpr int maxAutomaticSize = 1024;

/// The same for these images. Strips get more, since they take little room.
int maxAutomaticSizeFor(std::span<const LabelledImage> images);

/// How large a box is to a network: its √area, but for a thin box three times its width.
double effectiveSide(const Box& box);

/// Each image's objects, but for ignore regions, as a network with this input sees them. Of very many
/// images it takes an even sample.
std::vector<std::vector<Object>> objectsAsSeen(std::span<const LabelledImage> images, Size input);

/// The median √area; none without objects.
std::optional<double> medianObjectSide(const std::vector<std::vector<Object>>& objects);

/// The effectiveSide() of the small objects, as a share of their image's longer side.
struct SmallObjects {
    /// The median of the class whose objects are smallest.
    double smallestClass = 1;
    /// What `lostShare` of all objects stay under.
    double smallEnd = 1;
};

SmallObjects smallObjectsIn(std::span<const LabelledImage> images);

/// The longer side, in the images' own pixels, that nine objects in ten of every class stay within. Classes
/// with very few objects count like the others. 0 without objects.
double largestClassExtent(std::span<const LabelledImage> images);

/// The median, or another quantile, of the images' own longer sides.
int typicalLongerSide(std::span<const LabelledImage> images, double share = 0.5);

/// An input with this longer side that leaves nine images in ten at full scale, with the least padding.
/// Both sides are multiples of `step`.
Size inputShapeFor(std::span<const LabelledImage> images, int longerSide, int step);

/// The multiple of `step` nearest to `size`, and at least `step`.
int roundToMultiple(double size, int step);

} // namespace boxwright
