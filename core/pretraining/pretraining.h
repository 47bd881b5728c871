#pragma once

#include "core/engine/trainer.h"

#include <functional>

namespace boxwright {

struct PretrainingOptions {
    std::string family;
    /// How many scenes to learn from in all. The learning rate's schedule stretches to fit.
    std::int64_t scenes = 0;
    std::filesystem::path folder;
    Device device;
    std::uint64_t seed = 0;
    /// The model file to start from. Empty for random weights.
    std::filesystem::path startingWeights;
    int batch = 128;
    /// Of the scenes, in pixels.
    int side = 256;
    double secondsBetweenCheckpoints = 30;
};

struct PretrainingProgress {
    std::int64_t scenes = 0;
    /// These three cover the steps since the last report.
    double scenesPerSecond = 0;
    double shareSpentWaiting = 0;
    /// In the order of FamilyInfo::components.
    std::vector<double> losses;
};

/// Trains a family's network on generated scenes, going on from the folder's checkpoint
/// if there is one. On a CPU the result is the same with or without interruptions.
///
/// It leaves FAMILY.safetensors in the folder: a model in 16 bits, whose only class is any object. For
/// comparing lengths, it leaves the like as FAMILY-SCENES.safetensors whenever the number of steps has
/// doubled. Throws Error, or std::runtime_error when the loss is not finite or the checkpoint is of other
/// options.
void pretrain(const PretrainingOptions& options,
              const std::function<void(const PretrainingProgress&)>& onProgress);

} // namespace boxwright
