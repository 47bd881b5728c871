#pragma once

#include "core/base/random.h"
#include "core/metrics/matching.h"

namespace boxwright::test {

inline constexpr int classCount = 3;

/// Coarse boxes and scores make ties common, and put areas on the edges of COCO's sizes.
inline std::vector<ScoredImage> randomImages(Random& random) {
    const auto box = [&] {
        return Box::fromCorner(32 * random.index(3), 32 * random.index(2), 32 * (1 + random.index(4)),
                               16 * (1 + random.index(6)));
    };
    std::vector<ScoredImage> images(1 + random.index(4));
    for (ScoredImage& image : images) {
        image.objects.resize(random.index(8));
        for (Object& object : image.objects) {
            object = {box(), random.index(classCount), random.chance(0.15), random.chance(0.2)};
        }
        image.detections.resize(random.chance(0.02) ? 330 : random.index(12));
        for (Detection& detection : image.detections) {
            detection = {box(), random.index(classCount), random.index(6) / 5.0};
        }
    }
    return images;
}

/// One of a row of 10×10 boxes that lie far apart, moved right by `shift`.
inline Box boxNumber(int number, double shift = 0) {
    return Box::fromCorner(100 * number + shift, 0, 10, 10);
}

} // namespace boxwright::test
