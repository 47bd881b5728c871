#pragma once

#include "core/base/augmentation.h"
#include "core/base/box.h"

#include <cstdint>

namespace boxwright {

enum class OptimizerKind {
    Sgd,
    AdamW,
    /// Muon for the inner convolutions, AdamW for the rest.
    Muon,
};

enum class Schedule {
    /// Flat for 30% of the run, then in a line down to 2%.
    FlatThenLinear,
    /// A tenth after 75 of 135 parts of the run and a hundredth after 105, as in the YOLOv1 paper.
    Steps,
};

/// How a family trains.
struct Recipe {
    int batch = 8;
    OptimizerKind optimizer = OptimizerKind::Muon;
    /// The peak rate of SGD or AdamW.
    double learningRate = 0.004;
    double muonLearningRate = 0.01;
    /// For a pretrained backbone. It never uses Muon, whose products on its wide layers cost more than they
    /// gain.
    double backboneRateShare = 0.5;
    /// Applies to weights, never to biases or batch norm.
    double weightDecay = 0.02;
    double gradientNormLimit = 10;
    Schedule schedule = Schedule::FlatThenLinear;
    int warmUpSteps = 30;
    /// Detect with a moving average of the weights.
    bool averageWeights = true;
    /// Changes the input's size every ten batches, by up to a quarter.
    bool multiScale = false;
    Augmentation augmentation;

    /// The share of the peak rate at a step. `progress` runs from 0 to 1, by steps or by time.
    [[nodiscard]] double rateFactor(std::int64_t step, double progress) const;
    /// The last fifth of a run goes without mosaic, to finish on images like those it will meet.
    [[nodiscard]] Augmentation augmentationAt(double progress) const;
    /// The input for the batch that starts at a position in the run's stream of images. It too is the usual
    /// one in the last fifth.
    [[nodiscard]] Size inputAt(Size usual, std::uint64_t seed, std::int64_t position, double progress) const;
    [[nodiscard]] Size largestInput(Size usual) const;
};

} // namespace boxwright
