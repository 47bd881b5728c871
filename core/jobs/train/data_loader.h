#pragma once

#include "core/jobs/train/training_plan.h"
#include "core/loading/batch_source.h"

#include <deque>

namespace boxwright {

/// A run's endless stream of training images, one shuffled epoch after another, cut into batches that are
/// prepared ahead on other threads. What comes at a position follows from the seed alone.
class DataLoader {
public:
    DataLoader(const TrainingPlan& plan, std::shared_ptr<ImageDiskCache> cache);

    /// The images or tiles in an epoch: all that have boxes, and at most as many empty ones, which take
    /// turns.
    [[nodiscard]] int epochSize() const { return static_cast<int>(withBoxes_.size()) + emptyPerEpoch_; }

    /// The batch that starts at a position of the stream. `progressAt` tells how much of the run will be over
    /// at a position, since the augmentation depends on it.
    Batch take(std::int64_t position, int batchSize, const std::function<double(std::int64_t)>& progressAt);

    /// Each unreadable image once.
    std::vector<Problem> takeProblems();

private:
    struct Pending {
        std::int64_t position = 0;
        int size = 0;
        std::future<Batch> batch;
    };

    DataLoader(const TrainingPlan& plan, std::shared_ptr<ImageDiskCache> cache,
               const std::vector<TrainingSample>& samples);

    void shuffleFor(std::int64_t epoch);
    int sampleAt(std::int64_t position);

    const TrainingPlan& plan_;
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
