#include "studio/document/file_watch.h"

#include "core/jobs/data/survey_job.h"

namespace boxwright {
namespace {

constexpr std::chrono::seconds regroupingInterval(10);

} // namespace

FileWatch::FileWatch(QString projectFolder) : folder_(std::move(projectFolder)) {
    // A first survey may take an hour, and the images that are labelled meanwhile need their groups.
    connect(&surveying_, &Task::progressed, this, [this] {
        if (nextRegrouping_.hasExpired() && !regrouping_.isRunning()) {
            regroup();
        }
    });
}

void FileWatch::start(const std::vector<ImageRecord>& images) {
    images_ = std::make_shared<const std::vector<ImageRecord>>(images);
    nextRegrouping_.setRemainingTime(regroupingInterval);
    surveying_.start(
        [folder = folder_, images = images_](const Task::Context& context) {
            return surveyFiles(Project::open(folder), *images, context.stop(), context.onProgress());
        },
        [this](const JobResult<bool>& changed) {
            if (changed.status == JobStatus::Failed) {
                Q_EMIT failed(changed.error);
            } else if (changed.value.value_or(true)) {
                regroup();
            }
        });
}

void FileWatch::stop() {
    images_.reset();
    surveying_.stop();
}

void FileWatch::regroup() {
    if (!images_) {
        return;
    }
    nextRegrouping_.setRemainingTime(regroupingInterval);
    regrouping_.start([folder = folder_, images = images_](
                          const Task::Context&) { return findGroups(Project::open(folder), *images); },
                      [this, images = images_](const JobResult<std::vector<ImageGroups>>& relations) {
                          if (relations.value && images == images_) {
                              Q_EMIT groupsFound(*relations.value);
                          }
                      });
}

} // namespace boxwright
