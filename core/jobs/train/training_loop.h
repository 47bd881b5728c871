#pragma once

#include "core/engine/trainer.h"
#include "core/jobs/train/data_loader.h"
#include "core/jobs/train/train_progress.h"
#include "core/jobs/train/validator.h"

#include <QElapsedTimer>

namespace boxwright {

/// For resized images, in a temporary file of the project.
std::shared_ptr<ImageDiskCache> makeTrainingCache(const QString& projectFolder);

/// Of at least one step. It leaves the epoch to the caller.
LossPoint meanOf(const std::vector<StepLosses>& steps);

/// Spends a run's budget: steps, curves, checkups and checkpoints, and recovery from the faults that allow
/// it.
class TrainingLoop {
    Q_DECLARE_TR_FUNCTIONS(TrainingLoop)

public:
    /// Goes on from the run's checkpoint, if it has one. The caller holds the run's lock; the loop keeps the
    /// record's epochs, seconds and scores up to date.
    TrainingLoop(const TrainingPlan& plan, Trainer& trainer, RunList& runs, RunRecord& record,
                 TrainControl control);

    /// Returns whether the budget is spent, as against stopped. The run can be resumed after either, and
    /// after an exception.
    bool run();

    [[nodiscard]] double imagesPerSecond() const { return static_cast<double>(position_) / seconds(); }
    void report(TrainProgress::Stage stage);

private:
    /// Since the run began, without pauses.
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
    void validation();
    void saveBest();
    void saveCheckpoint();
    void restoreCheckpoint();

    const TrainingPlan& plan_;
    Trainer& trainer_;
    RunList& runs_;
    RunRecord& record_;
    TrainControl control_;
    RunFiles files_;
    RunStore store_;
    std::shared_ptr<ImageDiskCache> cache_;
    DataLoader loader_;
    Validator validator_;
    TrainProgress progress_;

    // A checkpoint holds these, and the seconds.
    /// How many images have been learned from.
    std::int64_t position_ = 0;
    int batchSize_;
    int recoveries_ = 0;

    std::optional<double> bestMap_;
    /// Those that were saved in the model before the run was resumed. New weights keep them.
    std::optional<Confidences> savedConfidences_;

    QElapsedTimer clock_;
    double secondsBeforeClock_ = 0;
    double nextLossPoint_ = 0;
    double nextCheckpoint_ = 0;
    double earliestValidation_ = 0;
    double latestValidation_ = 15;
    std::int64_t positionAtValidation_ = 0;
};

} // namespace boxwright
