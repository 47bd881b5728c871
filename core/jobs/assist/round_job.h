#pragma once

#include "core/jobs/job.h"
#include "core/jobs/train/train_options.h"
#include "core/project/run_list.h"

namespace boxwright {

inline constexpr Budget defaultRound{Budget::Unit::Minutes, 0.5};

class ImageDiskCache;

/// Keeps decoded images from one round to the next. One round may use it at a time.
struct RoundCache {
    std::shared_ptr<ImageDiskCache> images;
    /// Of the model that they were decoded for.
    Size input;
};

struct RoundReport {
    RunId run;
    /// Counts from 1.
    int number = 0;
    Round round;
    std::vector<Problem> problems;
};

/// Trains one short round on today's labels, from the weights that the chain's last round ended with. They
/// become the run's model if they score better than it on today's val labels, and the run becomes the best
/// one on the same terms. The run keeps these two sets of weights and no others.
///
/// A new chain starts, from the current model if there is one, when that is newer than the last chain or when
/// a class was deleted or merged. The options count only for a chain without such a parent, but for the
/// project, the device and the budget, which is the round's length. A round that is stopped leaves no trace
/// in the model.
RoundReport learnRound(const TrainOptions& options, const std::stop_token& stop, const OnProgress& onProgress,
                       RoundCache* cache = nullptr);

} // namespace boxwright
