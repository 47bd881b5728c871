#pragma once

#include "core/base/random.h"
#include "core/formats/dataset.h"
#include "core/loading/training_sample.h"

namespace boxwright {

TrainingSample sampleOf(const DatasetImage& image);

/// An image's tiles, each kind in a shuffled order.
struct TileSamples {
    std::vector<TrainingSample> withBoxes;
    std::vector<TrainingSample> empty;

    TileSamples(const DatasetImage& image, Size tile, Random random);

    /// At most so many of each kind, those with boxes first.
    [[nodiscard]] std::vector<TrainingSample> take(std::size_t mostWithBoxes, std::size_t mostEmpty) const;
};

} // namespace boxwright
