#include "studio/train/training_session.h"

namespace boxwright {

TrainingSession::TrainingSession(Document& document) : document_(document) {
    connect(&task_, &Task::runningChanged, this, &TrainingSession::changed);
}

void TrainingSession::start(TrainOptions options) {
    options.project = document_.folder();
    pause_->setPaused(false);
    stopping_ = false;
    progress_ = {};
    problems_.clear();
    task_.start(
        [this, options, pause = pause_](const Task::Context& context) {
            const auto forward = [&](const TrainProgress& progress) {
                context.post([this, progress] { follow(progress); });
            };
            return train(options, {.stop = context.stop(), .onProgress = forward, .pause = pause.get()});
        },
        [this](const JobResult<TrainReport>& result) { finish(result); });
}

void TrainingSession::setPaused(bool paused) {
    pause_->setPaused(paused);
    Q_EMIT changed();
}

void TrainingSession::stop() {
    stopping_ = true;
    task_.stop();
    Q_EMIT changed();
}

void TrainingSession::follow(const TrainProgress& progress) {
    progress_ = progress;
    if (progress.stage == TrainProgress::Stage::Starting) {
        Q_EMIT runStarted(progress.run);
    }
    if (!progress.notes.isEmpty()) {
        document_.notices().post({Notice::Kind::Warning, progress.notes.join(' ')});
    }
    if (!progress.problems.empty()) {
        problems_.insert(problems_.end(), progress.problems.begin(), progress.problems.end());
        document_.notices().post({Notice::Kind::Warning,
                                  tr("Training goes on without %Ln image(s) that cannot be read.", nullptr,
                                     static_cast<int>(problems_.size())),
                                  problems_});
    }
    Q_EMIT changed();
}

void TrainingSession::finish(const JobResult<TrainReport>& result) {
    if (result.value) {
        document_.notices().post({problems_.empty() ? Notice::Kind::Info : Notice::Kind::Warning,
                                  describe(*result.value), problems_});
    } else if (result.status == JobStatus::Failed) {
        document_.notices().post({Notice::Kind::Error, result.error, problems_});
    }
}

} // namespace boxwright
