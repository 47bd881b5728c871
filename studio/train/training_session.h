#pragma once

#include "core/jobs/train/train_job.h"
#include "studio/document/document.h"

namespace boxwright {

/// The run that this window trains, if any. Destroying it stops the run, which keeps its checkpoint.
class TrainingSession : public QObject {
    Q_OBJECT

public:
    explicit TrainingSession(Document& document);

    void start(TrainOptions options);
    void setPaused(bool paused);
    void stop();

    [[nodiscard]] bool isRunning() const { return task_.isRunning(); }
    [[nodiscard]] bool isPaused() const { return pause_->isPaused(); }
    [[nodiscard]] bool isStopping() const { return stopping_; }
    [[nodiscard]] const TrainProgress& progress() const { return progress_; }

Q_SIGNALS:
    /// Any of the four above.
    void changed();
    /// The run has its number, and can be shown.
    void runStarted(boxwright::RunId run);

private:
    void follow(const TrainProgress& progress);
    void finish(const JobResult<TrainReport>& result);

    Document& document_;
    Task task_{Lane::Training};
    std::shared_ptr<PauseSwitch> pause_ = std::make_shared<PauseSwitch>();
    bool stopping_ = false;
    TrainProgress progress_;
    std::vector<Problem> problems_;
};

} // namespace boxwright
