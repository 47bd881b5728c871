#pragma once

#include "core/jobs/detect/detection_writer.h"
#include "core/jobs/detect/result_list.h"

namespace boxwright {

/// Saves the boxes over the confidences, of results that were kept from the search that gave the report.
/// Returns the files that could not be annotated.
std::vector<Problem> saveDetections(const DetectReport& report, const ResultList& results,
                                    const Confidences& confidences, const SaveDetectionsOptions& options,
                                    const std::stop_token& stop, const OnProgress& onProgress);

} // namespace boxwright
