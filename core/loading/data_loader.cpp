#include "core/loading/data_loader.h"

#include "core/base/random.h"

#include <algorithm>

namespace boxwright {

DataLoader::DataLoader(const std::vector<TrainingSample>& samples, const BatchSource::Options& options)
    : seed_(options.seed), source_(samples, options) {
    for (int index = 0, file = -1; index < std::ssize(samples); ++index) {
        (samples[index].objects.empty() ? empty_ : withBoxes_).push_back(index);
        if (samples[index].tile) {
            file += index == 0 || samples[index].path != samples[index - 1].path ? 1 : 0;
            filesOfTiles_.push_back(file);
        }
    }
    emptyPerEpoch_ = static_cast<int>(std::min(empty_.size(), withBoxes_.size()));

    // Files that follow each other look alike, so the empty ones take their turns in a shuffled order.
    std::vector<int> shuffled = Random{seed_}.permutation(static_cast<int>(empty_.size()));
    std::ranges::transform(shuffled, shuffled.begin(), [this](int index) { return empty_[index]; });
    empty_ = std::move(shuffled);
}

void DataLoader::shuffleFor(std::int64_t epoch) {
    Random random{seed_, static_cast<std::uint64_t>(epoch)};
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

Batch DataLoader::take(std::int64_t position, int batchSize, const BatchStyle& styleAt) {
    if (!pending_.empty() && (pending_.front().position != position || pending_.front().size != batchSize)) {
        pending_.clear();
    }
    constexpr std::int64_t batchesAhead = 3;
    while (std::ssize(pending_) <= batchesAhead) {
        const std::int64_t first = position + std::ssize(pending_) * batchSize;
        const auto [inputSize, augmentation] = styleAt(first);
        BatchRequest request{.step = first, .inputSize = inputSize, .augmentation = augmentation};
        for (int offset = 0; offset < batchSize; ++offset) {
            request.samples.push_back(sampleAt(first + offset));
        }
        pending_.push_back({first, batchSize, source_.request(std::move(request))});
    }
    std::future<Batch> batch = std::move(pending_.front().batch);
    pending_.pop_front();
    return batch.get();
}

} // namespace boxwright
