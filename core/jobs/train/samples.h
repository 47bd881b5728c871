#pragma once

#include "core/base/random.h"
#include "core/jobs/labelled_set.h"
#include "core/jobs/train/training_plan.h"
#include "core/loading/training_sample.h"

namespace boxwright {

TrainingSample sampleOf(const DoneImage& image);

/// An image's tiles, each kind in a shuffled order.
struct TileSamples {
    std::vector<TrainingSample> withBoxes;
    std::vector<TrainingSample> empty;

    TileSamples(const DoneImage& image, Size tile, Random random);

    /// At most so many of each kind, those with boxes first.
    [[nodiscard]] std::vector<TrainingSample> take(std::size_t mostWithBoxes, std::size_t mostEmpty) const;
};

/// What a plan trains on: its images, or their tiles. Throws a Failure when none has a box to learn.
std::vector<TrainingSample> samplesOf(const TrainingPlan& plan);

} // namespace boxwright
