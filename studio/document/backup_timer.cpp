#include "studio/document/backup_timer.h"

#include "core/project/backups.h"

namespace boxwright {

using namespace std::chrono_literals;

BackupTimer::BackupTimer(Document& document) : document_(document) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &BackupTimer::backUpSoon);
    timer_.start(0s);
}

void BackupTimer::backUpSoon() {
    if (!document_.canEdit()) {
        timer_.start(5s);
        return;
    }
    task_.start(
        [folder = document_.folder()](const Task::Context&) {
            backUp(Project::open(folder));
            return true;
        },
        [this](const JobResult<bool>& result) {
            if (!result.value && !std::exchange(warned_, true)) {
                document_.notices().post(
                    {Notice::Kind::Warning, tr("No backup could be made. %1").arg(result.error)});
            }
            timer_.start(10min);
        });
}

} // namespace boxwright
