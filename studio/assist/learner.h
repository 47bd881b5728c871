#pragma once

#include "core/jobs/assist/round_job.h"
#include "studio/train/training_session.h"

namespace boxwright {

/// Learn as I label: while it is on, it trains round after round for as long as there are new labels or the
/// model improves. It gives way to a run that the user starts.
class Learner : public QObject {
    Q_OBJECT

public:
    Learner(Document& document, TrainingSession& training);

    /// For the rounds to come; see learnRound().
    void setOptions(const TrainOptions& options) { options_ = options; }
    /// It is off at first, and switches itself off after a failure, or when its task is cancelled.
    void setOn(bool on);
    [[nodiscard]] bool isOn() const { return on_; }
    /// What it is doing, and how the last round went.
    [[nodiscard]] QString status() const;
    Task& task() { return task_; }

Q_SIGNALS:
    void changed();

private:
    void goOn();
    void finishRound(const JobResult<RoundReport>& result);

    Document& document_;
    TrainingSession& training_;
    TrainOptions options_;
    bool on_ = false;
    /// Whether it has stopped the round itself.
    bool givingWay_ = false;
    /// How many more rounds to try on the labels as they are.
    int roundsLeft_ = 0;
    std::optional<RoundReport> last_;
    /// Those that have been reported.
    std::set<QString> unreadable_;
    /// Used on the training lane only.
    std::shared_ptr<RoundCache> cache_ = std::make_shared<RoundCache>();
    Task task_{Lane::Training};
};

} // namespace boxwright
