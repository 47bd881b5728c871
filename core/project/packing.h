#pragma once

#include "core/base/inspection.h"

#include <QByteArray>

// The blobs of a run's store. docs/project-files.md gives their layout.

namespace boxwright {

QByteArray pack(const std::vector<Detection>& detections);
std::vector<Detection> unpackDetections(const QByteArray& bytes);

/// The cells' numbers keep three significant digits.
QByteArray pack(Inspection inspection);
/// None when the bytes are damaged.
std::optional<Inspection> unpackInspection(const QByteArray& bytes);

} // namespace boxwright
