#pragma once

#include "core/jobs/detect/detect_job.h"
#include "core/jobs/import/import_job.h"

namespace boxwright {

/// Adds the results' photos and frames to the project, as one changeset, with their boxes as suggestions.
/// `run` is the run whose model found them; without one, the model's classes go by defaultClassNames().
ImportReport addResults(const EditLock& lock, const std::vector<FrameResult>& results, const ModelSpec& model,
                        RunId run, const std::stop_token& stop, const OnProgress& onProgress);

} // namespace boxwright
