#pragma once

#include "core/jobs/job.h"
#include "core/project/run_list.h"

namespace boxwright {

/// How well and how fast a model does on this machine's CPU.
struct ModelMeasures {
    /// None without val labels.
    std::optional<double> map;
    /// From an image's file to its boxes. None when no image can be read.
    std::optional<double> milliseconds;
};

struct ExportComparison {
    ModelMeasures original;
    ModelMeasures exported;
    /// How many val images were scored.
    int images = 0;
    /// The export drops boxes under the model's confidences, so the original was scored without them too.
    bool atConfidences = false;
};

/// Scores and times a run's model and an export of it, on up to 500 val images.
ExportComparison compareExport(const Project& project, const RunRecord& run, const QString& file, bool hasNms,
                               const std::stop_token& stop, const OnProgress& onProgress);

/// As sentences.
QString describe(const ExportComparison& comparison);

} // namespace boxwright
