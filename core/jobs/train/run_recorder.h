#pragma once

#include "core/jobs/train/training_loop.h"
#include "core/jobs/train/validator.h"

namespace boxwright {

/// Keeps a run's curves, its best weights and its record up to date. The caller holds the run's lock.
class RunRecorder final : public TrainingSink {
    Q_DECLARE_TR_FUNCTIONS(TrainingLoop)

public:
    RunRecorder(const TrainingPlan& plan, const Trainer& trainer, RunList& runs, RunRecord& record,
                std::stop_token stop);

    /// For the loop that feeds it.
    [[nodiscard]] TrainingLoop::Setup setup() const;

    void addLoss(const LossPoint& point) override { store_.addLoss(point); }
    void rewind(const TrainingPosition& at) override;
    void keep(const TrainingPosition& at) override;
    void validate(const TrainingPosition& at, TrainProgress& progress) override;

    /// After the loop. A run that was never scored takes its latest weights as the best.
    void finish();

private:
    void saveBest();

    const TrainingPlan& plan_;
    const Trainer& trainer_;
    RunList& runs_;
    RunRecord& record_;
    std::stop_token stop_;
    RunFiles files_;
    RunStore store_;
    std::shared_ptr<ImageDiskCache> cache_;
    Validator validator_;
    std::optional<double> bestMap_;
    /// Those that were saved in the model before the run was resumed. New weights keep them.
    std::optional<Confidences> savedConfidences_;
};

} // namespace boxwright
