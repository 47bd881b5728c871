#pragma once

#include "core/formats/common/dataset_builder.h"

namespace boxwright::formats {

/// For boxes that were read as a corner and a size, but fit their images as a centre and a size too. Tells
/// whether the pictures clearly show their objects at the second reading.
bool objectsLieAtCentres(std::span<const LabelRecord> records, const ReadOptions& options);

} // namespace boxwright::formats
