#pragma once

#include "core/jobs/job.h"
#include "core/project/changeset.h"

namespace boxwright {

struct RescanReport {
    int added = 0;
    /// Images whose file was found in another place.
    int relinked = 0;
    /// Images whose file is still gone, or is not the one that was labelled. Each is also a problem.
    int missing = 0;
    int changed = 0;
    std::vector<Problem> problems;
    /// None when nothing was added or relinked.
    Revision revision;
};

QString describe(const RescanReport& report);

/// Looks through the folders that images were added from. A missing image is relinked to a file of the same
/// content. Other new files are added, unless the project has had them before, has copies of them, or took
/// nothing from their folder of a labelled data set.
RescanReport rescan(const EditLock& lock, const std::stop_token& stop, const OnProgress& onProgress);

/// Looks for missing images under this folder, and adds nothing. An image whose content was never read is
/// found by its size and the end of its path, if only one file fits best.
RescanReport relink(const EditLock& lock, const QString& folder, const std::stop_token& stop,
                    const OnProgress& onProgress);

/// Takes the changed files of these images for the ones that their labels belong to. An image whose size has
/// changed has its boxes scaled and is put back in progress. Returns none if no image needed that.
Revision acceptChangedFiles(const EditLock& lock, const std::vector<ImageId>& images);

} // namespace boxwright
