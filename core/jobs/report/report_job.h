#pragma once

#include "core/jobs/review/evaluate_job.h"

namespace boxwright {

struct ReportOptions : EvaluateOptions {
    /// Its name must end in .html or .htm, so that a slip cannot replace an image or a project.
    QString file;
};

/// Writes scores, charts and the costliest errors as one HTML file that needs no other. Returns the problems
/// met while scoring.
std::vector<Problem> writeReport(const ReportOptions& options, const std::stop_token& stop,
                                 const OnProgress& onProgress);

} // namespace boxwright
