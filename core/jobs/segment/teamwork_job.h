#pragma once

#include "core/jobs/segment/style_job.h"
#include "core/segmenting/clicking.h"

namespace boxwright {

/// Finds out where the segmenter and a run's model help each other, on a sample of the `val` images that the
/// run has not seen, or of `train` if there are none. `untested` is as for Tightening.
Teamwork measureTeamwork(const Project& project, RunId run, const Segmenting& segmenting,
                         const SharedStyle& style, double untested, const QString& device,
                         const std::stop_token& stop, const OnProgress& onProgress);

/// Detections in the class indices of `classes`.
std::vector<Hint> hintsOf(std::span<const Detection> detections, std::span<const ClassId> classes);

} // namespace boxwright
