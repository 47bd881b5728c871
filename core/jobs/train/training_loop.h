#pragma once

#include "core/engine/trainer.h"
#include "core/jobs/train/train_progress.h"
#include "core/jobs/train/training_plan.h"
#include "core/loading/data_loader.h"
#include "core/project/run_store.h"

#include <QElapsedTimer>

namespace boxwright {

/// For decoded images, in a temporary file of the project.
std::shared_ptr<ImageDiskCache> makeTrainingCache(const QString& projectFolder);

/// How far a loop has come.
struct TrainingPosition {
    std::int64_t step = 0;
    double epoch = 0;
    /// Without pauses.
    double seconds = 0;
};

/// Takes what a TrainingLoop produces. A run and a round differ only in this.
class TrainingSink {
public:
    virtual ~TrainingSink() = default;

    virtual void addLoss(const LossPoint& point) = 0;
    /// The loop has gone back to its checkpoint, so what came after that step is void.
    virtual void rewind(const TrainingPosition& at) = 0;
    /// Called after a checkpoint is written.
    virtual void keep(const TrainingPosition& at) = 0;
    /// Called now and then, and at the end. It may put its scores, notes and problems into `progress`.
    virtual void validate(const TrainingPosition& at, TrainProgress& progress) = 0;
};

/// Spends a budget: steps, checkpoints, pauses, and recovery from the faults that allow it.
class TrainingLoop {
    Q_DECLARE_TR_FUNCTIONS(TrainingLoop)

public:
    struct Setup {
        RunId run;
        Budget budget;
        /// The loop goes on from this file, if it exists.
        QString checkpoint;
        std::shared_ptr<ImageDiskCache> cache;
    };

    TrainingLoop(const TrainingPlan& plan, Trainer& trainer, Setup setup, TrainingSink& sink,
                 TrainControl control);

    /// Returns whether the budget is spent, as against stopped. The checkpoint can be resumed after either,
    /// and after an exception.
    bool run();

    [[nodiscard]] TrainingPosition position() const { return {trainer_.steps(), epoch(), seconds()}; }
    [[nodiscard]] double imagesPerSecond() const { return static_cast<double>(position_) / seconds(); }
    void report(TrainProgress::Stage stage);

private:
    [[nodiscard]] double seconds() const;
    void setSeconds(double seconds);
    [[nodiscard]] double epoch() const { return static_cast<double>(position_) / loader_.epochSize(); }
    [[nodiscard]] double progressAt(std::int64_t position) const;

    void trainUntilSpentOrStopped();
    void step();
    /// Returns false when it had to go back to the checkpoint.
    bool recordLosses();
    void recoverFromBadNumbers();
    void waitWhilePaused();
    [[nodiscard]] bool validationIsDue() const;
    void validate();
    void saveCheckpoint();
    void restoreCheckpoint();

    const TrainingPlan& plan_;
    Trainer& trainer_;
    Setup setup_;
    TrainingSink& sink_;
    TrainControl control_;
    DataLoader loader_;
    TrainProgress progress_;

    // A checkpoint holds these, and the seconds.
    /// How many images have been learned from.
    std::int64_t position_ = 0;
    int batchSize_;
    int recoveries_ = 0;

    QElapsedTimer clock_;
    double secondsBeforeClock_ = 0;
    double nextLossPoint_ = 0;
    double nextCheckpoint_ = 0;
    double earliestValidation_ = 0;
    double latestValidation_ = 15;
    std::int64_t positionAtValidation_ = 0;
};

} // namespace boxwright
