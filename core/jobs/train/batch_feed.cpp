#include "core/jobs/train/batch_feed.h"

#include "core/base/random.h"
#include "core/jobs/job.h"

#include <QThread>

namespace boxwright {
namespace {

std::vector<Sample> samplesOf(const Dataset& dataset) {
    std::vector<Sample> samples;
    samples.reserve(dataset.images.size());
    for (const DatasetImage& image : dataset.images) {
        samples.push_back({toPath(image.path), image.size, {image.objects.begin(), image.objects.end()}});
    }
    return samples;
}

/// On a CPU the network needs the cores; a GPU needs feeding.
int threadsFor(const Device& device) {
    const int cores = QThread::idealThreadCount();
    return std::clamp(device.isGpu() ? cores - 1 : cores / 4, 1, 12);
}

} // namespace

BatchFeed::BatchFeed(const TrainingPlan& plan, std::shared_ptr<Spool> cache)
    : plan_(plan),
      source_(samplesOf(plan.train.dataset),
              {.cachedSize = plan.model.recipe.largestInput(plan.model.spec.input),
               .seed = plan.options.seed,
               .threads = threadsFor(plan.device),
               .cache = std::move(cache)}) {
    for (int index = 0; index < plan.train.imageCount(); ++index) {
        const DatasetImage& image = plan.train.dataset.images[index];
        (image.objects.empty() ? empty_ : withBoxes_).push_back(index);
    }
    emptyPerEpoch_ = static_cast<int>(std::min(empty_.size(), withBoxes_.size()));

    // Files that follow each other look alike, so the empty ones take their turns in a shuffled order.
    std::vector<int> shuffled = Random{plan.options.seed}.permutation(static_cast<int>(empty_.size()));
    std::ranges::transform(shuffled, shuffled.begin(), [this](int index) { return empty_[index]; });
    empty_ = std::move(shuffled);
}

int BatchFeed::sampleAt(std::int64_t position) {
    const std::int64_t epoch = position / epochSize();
    if (epoch != orderedEpoch_) {
        order_ = Random{plan_.options.seed, static_cast<std::uint64_t>(epoch)}.permutation(epochSize());
        orderedEpoch_ = epoch;
    }
    const std::size_t place = order_[position % epochSize()];
    return place < withBoxes_.size()
               ? withBoxes_[place]
               : empty_[(epoch * emptyPerEpoch_ + place - withBoxes_.size()) % empty_.size()];
}

Batch BatchFeed::take(std::int64_t position, int batchSize,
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

std::vector<Problem> BatchFeed::takeProblems() {
    std::vector<Problem> problems;
    std::ranges::transform(source_.takeProblems(), std::back_inserter(problems), problemFrom);
    return problems;
}

} // namespace boxwright
