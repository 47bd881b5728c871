#pragma once

#include "core/formats/registry.h"
#include "core/jobs/job.h"
#include "core/project/edit_lock.h"
#include "core/project/project.h"

namespace boxwright {

struct ImportOptions {
    /// Label files, images, or folders of either.
    QStringList paths;
    /// Empty to detect it.
    QString format;
    /// Where the images are, when they are not beside the labels.
    QString imageFolder;
    /// Puts every image in this split, whatever the files say.
    std::optional<Split> split;
};

struct ImportReport {
    /// The images that were added or that gained their labels, and the boxes on them.
    int images = 0;
    int boxes = 0;
    /// Images that the project already had, and that stay as they were.
    int known = 0;
    std::vector<Problem> problems;
    /// None when nothing changed.
    Revision revision;
};

QString describe(const ImportReport& report);

/// The first half of an import, which touches no project. Of several paths, one that cannot be read becomes
/// a problem.
std::vector<ReadResult> readForImport(const ImportOptions& options, const std::stop_token& stop,
                                      const OnProgress& onProgress);

/// The second half, as one changeset. Classes are matched by name and images by path. Labels that the
/// project already has are never replaced.
ImportReport importInto(const EditLock& lock, const std::vector<ReadResult>& sources,
                        const std::stop_token& stop, const OnProgress& onProgress);

} // namespace boxwright
