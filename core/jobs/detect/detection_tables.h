#pragma once

#include "core/jobs/detect/detect_job.h"

// Detections as text, in the forms that docs/detecting.md gives.

namespace boxwright {

/// The text that adds a result to a JSON list. The first opens the list.
QByteArray toJsonItem(const FrameResult& frameResult, const ModelSpec& model, bool isFirst);
/// Closes a list that has items.
inline constexpr QByteArrayView jsonListEnd = "\n]\n";

QByteArray csvHeader(const ModelSpec& model);
/// With the count of each class.
QByteArray toCsvRow(const FrameResult& frameResult, const ModelSpec& model);

/// The rows of a YOLO label file, for a result that was read.
QByteArray toYoloRows(const FrameResult& frameResult);

} // namespace boxwright
