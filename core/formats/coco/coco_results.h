#pragma once

#include "core/formats/dataset.h"

// In both functions the dataset holds one split, the lists of detections are parallel to its images, and the
// ids in the file are those of cocoIds().

namespace boxwright {

/// Replaces the file in one step, with every number at full precision. Throws Failure.
void writeCocoResults(const QString& file, const Dataset& dataset,
                      const std::vector<std::vector<Detection>>& detections);

struct CocoResults {
    /// In the file's order.
    std::vector<std::vector<Detection>> detections;
    std::vector<Problem> problems;
};

/// Rows that are unreadable or have unknown ids are problems. Throws Failure when the file is no list of
/// results, or has rows of which none can be used.
CocoResults readCocoResults(const QString& file, const Dataset& dataset);

/// Whether the file starts as a list of detections by image id.
bool isCocoResults(const QString& file);

} // namespace boxwright
