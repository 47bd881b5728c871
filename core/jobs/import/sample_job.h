#pragma once

#include "core/jobs/import/import_job.h"

namespace boxwright {

struct SampleProjectOptions {
    /// Must be new or empty.
    QString project;
    int images = 240;
    std::uint64_t seed = 1;
};

/// Makes a project of generated scenes of nuts, bolts and washers. One in twenty is left unlabelled, to
/// draw on.
ImportReport makeSampleProject(const SampleProjectOptions& options, const std::stop_token& stop,
                               const OnProgress& onProgress);

} // namespace boxwright
