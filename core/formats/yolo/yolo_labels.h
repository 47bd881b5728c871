#pragma once

#include "core/formats/yolo/yolo_names.h"
#include "core/formats/yolo/yolo_parts.h"

namespace boxwright::formats {

/// Reads the source's label files. Throws Failure as YoloNameChooser does.
void readYoloLabels(const Source& source, const ImageIndex& index, const YoloParts& parts,
                    YoloNameChooser& chooser, DatasetBuilder& builder);

} // namespace boxwright::formats
