#pragma once

#include "core/engine/detector.h"
#include "core/engine/families.h"

namespace boxwright {

struct StepLosses {
    /// Counts from 0.
    std::int64_t step = 0;
    double learningRate = 0;
    /// In the order of FamilyInfo::components.
    std::vector<double> components;

    [[nodiscard]] double total() const;
};

/// The mean of each loss component over one step or more.
std::vector<double> meanComponents(const std::vector<StepLosses>& steps);

/// How a model file stores its weights. Half the bits lose nothing that matters in weights to start from.
enum class WeightFormat { Float32, Float16 };

/// What a file offers to start from: a Boxwright model, or else none for a ResNet-18 backbone. Throws Error
/// for any other file. Reads no weights.
std::optional<ModelSpec> inspectPretrained(const std::filesystem::path& path);

/// A network in training, with its optimizer. Use it on one thread. On the CPU, the same seed and batches
/// give the same weights. Any call may throw Error(OutOfMemory).
class Trainer {
public:
    Trainer(const ModelPlan& plan, const Device& device, std::uint64_t seed);
    virtual ~Trainer();

    /// Learns from one batch, without waiting for a GPU. `progress` is the share of the run that is over.
    /// Tests override it to bring about faults.
    virtual void step(const Batch& batch, double progress);
    /// The losses of the steps since the last call. Waits for the GPU, so call it now and then.
    std::vector<StepLosses> takeLosses();
    [[nodiscard]] std::int64_t steps() const;
    /// Multiplies the recipe's rates from now on. Checkpoints do not hold it.
    void scaleRate(double factor);

    /// False once an update has spoiled a weight, which shows in the loss only a step later.
    [[nodiscard]] bool weightsAreFinite() const;
    /// The loss components and then every parameter's gradient on a batch, without learning from it.
    [[nodiscard]] std::pair<std::vector<double>, std::vector<float>> probe(const Batch& batch);

    /// A copy of the weights to detect with: their average, if the recipe keeps one.
    [[nodiscard]] Detector detector() const;
    /// Writes those weights as a model file, atomically.
    void saveModel(const std::filesystem::path& path, WeightFormat format = WeightFormat::Float32) const;
    /// Writes a model file that also holds all that is needed to go on, and the caller's own state.
    void saveCheckpoint(const std::filesystem::path& path, const std::string& callerState) const;
    /// Goes back to a checkpoint of the same plan, and returns the caller's state.
    std::string restoreCheckpoint(const std::filesystem::path& path);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace boxwright
