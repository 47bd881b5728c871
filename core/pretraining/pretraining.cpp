#include "core/pretraining/pretraining.h"

#include "core/base/cores.h"
#include "core/base/error.h"
#include "core/synthetic/scene_generator.h"

#include <bit>
#include <chrono>
#include <cmath>
#include <deque>
#include <future>
#include <utility>

namespace boxwright {
namespace {

using Clock = std::chrono::steady_clock;

double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// The batches of consecutive steps, generated ahead on other threads.
class SceneLoader {
public:
    SceneLoader(const PretrainingOptions& options, std::int64_t firstStep)
        : options_(options), nextStep_(firstStep) {
        const int threads = std::clamp(usableCores() / 2, 1, 8);
        for (int thread = 0; thread < threads; ++thread) {
            generators_.emplace_back(options.device.gpu);
        }
        while (pending_.size() < generators_.size()) {
            requestBatch();
        }
    }

    Batch take() {
        Batch batch = pending_.front().get();
        pending_.pop_front();
        requestBatch();
        return batch;
    }

private:
    /// There are as many generators as batches under way, so the one whose turn it is is free.
    void requestBatch() {
        pending_.push_back(std::async(std::launch::async, &synthetic::SceneGenerator::generate,
                                      &generators_[nextStep_ % generators_.size()], options_.seed,
                                      nextStep_ * options_.batch, options_.batch, options_.side));
        ++nextStep_;
    }

    const PretrainingOptions& options_;
    std::int64_t nextStep_;
    std::deque<synthetic::SceneGenerator> generators_;
    /// Last, so that the threads end before their generators.
    std::deque<std::future<Batch>> pending_;
};

ModelPlan planFor(const PretrainingOptions& options) {
    if (options.family != "nano" && options.family != "small") {
        throw Error(ErrorCode::NoBuiltinWeights, {options.family});
    }
    ModelRequest request{
        .family = options.family, .classNames = {anyObjectClass}, .size = options.side, .tiles = false};
    while (std::ssize(request.classNames) < synthetic::sceneClassCount()) {
        request.classNames.push_back(std::to_string(request.classNames.size()));
    }
    ModelPlan plan = planModel(request, {});
    plan.pretrained = options.startingWeights;
    plan.recipe = {.batch = options.batch, .weightDecay = 0.05, .warmUpSteps = 100};
    // The default rates suit 128 scenes a step. The gradient of fewer is noisier.
    const double rateScale = std::sqrt(options.batch / 128.0);
    plan.recipe.learningRate *= rateScale;
    plan.recipe.muonLearningRate *= rateScale;
    return plan;
}

/// Drops the classes of the generated scenes, which mean nothing elsewhere.
void exportWeights(ModelPlan plan, const std::filesystem::path& checkpoint,
                   const std::filesystem::path& path) {
    plan.spec.classNames = {anyObjectClass};
    plan.pretrained = checkpoint;
    Trainer(plan, {}, 0).saveModel(path, WeightFormat::Float16);
}

} // namespace

void pretrain(const PretrainingOptions& options,
              const std::function<void(const PretrainingProgress&)>& onProgress) {
    constexpr std::int64_t stepsPerReport = 256;
    const ModelPlan plan = planFor(options);
    const std::filesystem::path checkpoint = options.folder / (options.family + "-checkpoint.safetensors");
    const std::string stream =
        "seed " + std::to_string(options.seed) + ", batch " + std::to_string(options.batch);
    std::filesystem::create_directories(options.folder);

    Trainer trainer(plan, options.device, options.seed);
    if (std::filesystem::exists(checkpoint)) {
        if (const std::string earlier = trainer.restoreCheckpoint(checkpoint); earlier != stream) {
            throw std::runtime_error(checkpoint.string() + " was made with " + earlier + ", not " + stream);
        }
    }
    const std::int64_t lastStep = (options.scenes + options.batch - 1) / options.batch;
    SceneLoader loader(options, trainer.steps());
    Clock::time_point lastCheckpoint = Clock::now();
    Clock::time_point lastReport = Clock::now();
    double waited = 0;
    while (trainer.steps() < lastStep) {
        const Clock::time_point asked = Clock::now();
        const Batch batch = loader.take();
        waited += secondsSince(asked);
        trainer.step(batch, static_cast<double>(trainer.steps()) / static_cast<double>(lastStep));

        const std::int64_t steps = trainer.steps();
        const bool doubled =
            steps >= stepsPerReport && std::has_single_bit(static_cast<std::uint64_t>(steps));
        const bool saves =
            doubled || steps == lastStep || secondsSince(lastCheckpoint) >= options.secondsBetweenCheckpoints;
        if (saves) {
            if (!trainer.weightsAreFinite()) {
                throw std::runtime_error("the loss became infinite or undefined by step " +
                                         std::to_string(steps));
            }
            trainer.saveCheckpoint(checkpoint, stream);
            lastCheckpoint = Clock::now();
        }
        if (doubled) {
            exportWeights(plan, checkpoint,
                          options.folder / (options.family + '-' + std::to_string(steps * options.batch) +
                                            ".safetensors"));
        }
        if (saves || steps % stepsPerReport == 0) {
            const std::vector<StepLosses> losses = trainer.takeLosses();
            const double seconds = secondsSince(std::exchange(lastReport, Clock::now()));
            onProgress({steps * options.batch, static_cast<double>(losses.size()) * options.batch / seconds,
                        std::exchange(waited, 0) / seconds, meanComponents(losses)});
        }
    }
    exportWeights(plan, checkpoint, options.folder / (options.family + ".safetensors"));
}

} // namespace boxwright
