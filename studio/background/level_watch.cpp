#include "studio/background/level_watch.h"

#include "core/jobs/project_levels.h"

namespace boxwright {

void LevelWatch::refresh() {
    measuring_.start([folder = folder_](const Task::Context&) { return levelsOf(Project::open(folder)); },
                     [this](const JobResult<LevelSetting>& read) {
                         if (read.value && std::exchange(setting_, *read.value) != *read.value) {
                             Q_EMIT changed();
                         }
                     });
}

} // namespace boxwright
