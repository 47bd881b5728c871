#pragma once

#include "core/jobs/job.h"

#include <QObject>

#include <memory>

namespace boxwright {

/// Where background work runs. Each lane takes its work in turn.
enum class Lane {
    /// One low-priority thread for the life of the process, since OpenMP gives each calling thread a team.
    Training,
    /// Likewise, for the Detect page and for exporting models, which need not wait until training ends.
    Detecting,
    /// Likewise one thread, on which LibTorch uses one core.
    Inference,
    /// The same at low priority, for a model's long looks through many images.
    Sweeping,
    /// One thread that encodes images for the segmenter, on all cores.
    Encoding,
    /// One thread that answers the segmenter's prompts, so that none waits for an encoding. It keeps to one
    /// core
    /// while another lane is at work.
    Prompting,
    /// Like Sweeping, for learning the style of the labels.
    Styling,
    /// Reading every image file, at low priority.
    Survey,
    /// Imports, backups and large edits.
    Files,
    /// Exports and saved detections, which no edit should wait for.
    Output,
    /// Queries that would make the window stutter.
    Reading,
    /// Image decoding, on several threads.
    Decoding,
};

/// Waits for all lanes. Call it before the application object goes.
void finishBackgroundWork();

/// A slot for one background job at a time, owned by an object of the GUI thread. Starting another job, or
/// destroying the task, stops the one before and drops whatever it still reports.
class Task : public QObject {
    Q_OBJECT

public:
    /// What a job gets. It must capture values only, because it may outlive the task.
    class Context {
    public:
        [[nodiscard]] std::stop_token stop() const { return stop_; }
        /// Feeds `progressed`, a few times a second.
        [[nodiscard]] OnProgress onProgress() const;
        /// Calls a function on the GUI thread, unless the task has moved on by then.
        void post(std::function<void()> call) const;

    private:
        friend class Task;

        std::stop_token stop_;
        std::weak_ptr<Task*> ticket_;
    };

    explicit Task(Lane lane, QObject* parent = nullptr) : QObject(parent), lane_(lane) {}
    ~Task() override { stop(); }

    /// Calls `work(context)` on the lane, and then `done(JobResult)` on the GUI thread.
    template <class Work, class Done>
    void start(Work work, Done done) {
        launch([this, work = std::move(work), done = std::move(done)](const Context& context) {
            auto result = std::make_shared<JobResult<decltype(work(context))>>(runJob([&] {
                throwIfStopped(context.stop());
                return work(context);
            }));
            context.post([this, result, done] {
                ticket_.reset();
                Q_EMIT runningChanged(false);
                done(std::move(*result));
            });
        });
    }

    /// Asks the job to stop. Its `done` still comes.
    void stop() { stop_.request_stop(); }
    [[nodiscard]] bool isRunning() const { return ticket_ != nullptr; }

Q_SIGNALS:
    void runningChanged(bool running);
    void progressed(const boxwright::Progress& progress);

private:
    void launch(std::function<void(const Context&)> job);

    Lane lane_;
    std::stop_source stop_;
    /// Lives for as long as the current job's reports are wanted.
    std::shared_ptr<Task*> ticket_;
};

} // namespace boxwright
