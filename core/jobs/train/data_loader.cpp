#include "core/jobs/train/data_loader.h"

#include "core/base/cores.h"
#include "core/jobs/job.h"
#include "core/jobs/train/samples.h"

#include <QCoreApplication>

namespace boxwright {
namespace {

std::vector<TrainingSample> samplesOf(const TrainingPlan& plan) {
    const ModelSpec& model = plan.model.spec;
    std::vector<TrainingSample> samples;
    for (std::uint64_t position = 0; const DatasetImage& image : plan.train.dataset.images) {
        if (!model.isTiled()) {
            samples.push_back(sampleOf(image));
            continue;
        }
        // More of the empty ones would take room in the cache and seldom get a turn.
        const TileSamples tiles(image, model.input, {plan.options.seed, position++});
        samples.append_range(tiles.take(tiles.withBoxes.size(), 16 + 3 * tiles.withBoxes.size()));
    }
    return samples;
}

/// On a CPU the network needs the cores; a GPU needs feeding.
int threadsFor(const Device& device) {
    const int cores = usableCores();
    return std::clamp(device.isGpu() ? cores - 1 : cores / 4, 1, 12);
}

} // namespace

DataLoader::DataLoader(const TrainingPlan& plan, std::shared_ptr<ImageDiskCache> cache)
    : DataLoader(plan, std::move(cache), samplesOf(plan)) {}

DataLoader::DataLoader(const TrainingPlan& plan, std::shared_ptr<ImageDiskCache> cache,
                       const std::vector<TrainingSample>& samples)
    : plan_(plan),
      source_(samples, {.cachedSize = plan.model.recipe.largestInput(plan.model.spec.input),
                        .seed = plan.options.seed,
                        .threads = threadsFor(plan.device),
                        .cache = std::move(cache),
                        .levels = plan.model.spec.levels}) {
    for (int index = 0, file = -1; index < std::ssize(samples); ++index) {
        (samples[index].objects.empty() ? empty_ : withBoxes_).push_back(index);
        if (samples[index].tile) {
            file += index == 0 || samples[index].path != samples[index - 1].path ? 1 : 0;
            filesOfTiles_.push_back(file);
        }
    }
    if (std::ranges::all_of(samples, [](const TrainingSample& sample) {
            return std::ranges::all_of(sample.objects, &Object::isIgnoreRegion);
        })) {
        throw Failure(QCoreApplication::translate(
            "Planning",
            "There is nothing to train on: every box is too large for a tile. Use larger tiles, or none."));
    }
    emptyPerEpoch_ = static_cast<int>(std::min(empty_.size(), withBoxes_.size()));

    // Files that follow each other look alike, so the empty ones take their turns in a shuffled order.
    std::vector<int> shuffled = Random{plan.options.seed}.permutation(static_cast<int>(empty_.size()));
    std::ranges::transform(shuffled, shuffled.begin(), [this](int index) { return empty_[index]; });
    empty_ = std::move(shuffled);
}

void DataLoader::shuffleFor(std::int64_t epoch) {
    Random random{plan_.options.seed, static_cast<std::uint64_t>(epoch)};
    order_ = random.permutation(epochSize());
    for (int& sample : order_) {
        const std::size_t place = sample;
        sample = place < withBoxes_.size()
                     ? withBoxes_[place]
                     : empty_[(epoch * emptyPerEpoch_ + place - withBoxes_.size()) % empty_.size()];
    }
    if (!filesOfTiles_.empty()) {
        // Tiles come from a few files at a time, so that learning need not wait until all are decoded.
        constexpr int filesAtATime = 32;
        const std::vector<int> ranks = random.permutation(filesOfTiles_.back() + 1);
        std::ranges::stable_sort(order_, {},
                                 [&](int sample) { return ranks[filesOfTiles_[sample]] / filesAtATime; });
    }
    orderedEpoch_ = epoch;
}

int DataLoader::sampleAt(std::int64_t position) {
    if (const std::int64_t epoch = position / epochSize(); epoch != orderedEpoch_) {
        shuffleFor(epoch);
    }
    return order_[position % epochSize()];
}

Batch DataLoader::take(std::int64_t position, int batchSize,
                       const std::function<double(std::int64_t)>& progressAt) {
    if (!pending_.empty() && (pending_.front().position != position || pending_.front().size != batchSize)) {
        pending_.clear();
    }
    constexpr std::int64_t batchesAhead = 3;
    while (std::ssize(pending_) <= batchesAhead) {
        const std::int64_t first = position + std::ssize(pending_) * batchSize;
        BatchRequest request{.step = first,
                             .inputSize = plan_.model.recipe.inputAt(
                                 plan_.model.spec.input, plan_.options.seed, first, progressAt(first)),
                             .augmentation = plan_.model.recipe.augmentationAt(progressAt(first))};
        for (int offset = 0; offset < batchSize; ++offset) {
            request.samples.push_back(sampleAt(first + offset));
        }
        pending_.push_back({first, batchSize, source_.request(std::move(request))});
    }
    std::future<Batch> batch = std::move(pending_.front().batch);
    pending_.pop_front();
    return batch.get();
}

std::vector<Problem> DataLoader::takeProblems() {
    std::vector<Problem> problems;
    std::ranges::transform(source_.takeProblems(), std::back_inserter(problems), problemFrom);
    return problems;
}

} // namespace boxwright
