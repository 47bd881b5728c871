#pragma once

#include "core/loading/batch_source.h"

#include <deque>
#include <functional>

namespace boxwright {

/// A run's endless stream of training images, one shuffled epoch after another, cut into batches that are
/// prepared ahead on other threads. What comes at a position follows from the seed alone.
class DataLoader {
public:
    /// Gives the input size and the augmentation of the batch that starts at a position.
    using BatchStyle = std::function<std::pair<Size, Augmentation>(std::int64_t position)>;

    /// At least one sample must have a box.
    DataLoader(const std::vector<TrainingSample>& samples, const BatchSource::Options& options);

    /// The images or tiles in an epoch: all that have boxes, and at most as many empty ones, which take
    /// turns.
    [[nodiscard]] int epochSize() const { return static_cast<int>(withBoxes_.size()) + emptyPerEpoch_; }

    /// The batch that starts at a position of the stream.
    Batch take(std::int64_t position, int batchSize, const BatchStyle& styleAt);

    /// Each unreadable image once.
    std::vector<Error> takeProblems() { return source_.takeProblems(); }

private:
    struct Pending {
        std::int64_t position = 0;
        int size = 0;
        std::future<Batch> batch;
    };

    void shuffleFor(std::int64_t epoch);
    int sampleAt(std::int64_t position);

    std::uint64_t seed_;
    BatchSource source_;
    std::vector<int> withBoxes_;
    std::vector<int> empty_;
    int emptyPerEpoch_ = 0;
    /// For each sample, the number of its file; none unless they are tiles.
    std::vector<int> filesOfTiles_;
    std::int64_t orderedEpoch_ = -1;
    std::vector<int> order_;
    std::deque<Pending> pending_;
};

} // namespace boxwright
