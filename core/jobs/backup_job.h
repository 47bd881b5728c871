#pragma once

#include "core/formats/dataset.h"
#include "core/project/backups.h"

namespace boxwright {

/// For a job whose work is done, and which must therefore not fail. Returns the problem, if there is one.
std::vector<Problem> backUpAfterJob(const Project& project);

/// Restores the backup, and then lists every model in the project's `runs` folder that no sound database
/// still knew of. Throws as `restore` does.
void restoreKeepingModels(const EditLock& lock, const Backup& backup);

} // namespace boxwright
