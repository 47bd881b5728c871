#pragma once

#include "core/formats/common/dataset_builder.h"
#include "core/formats/common/xml_file.h"

namespace boxwright::formats {

/// Adds the boxes of each <object> below `parent`, however deep, or reports why it has none. Leaves out
/// parts.
void addVocObjects(const XmlElement& parent, LabelRecord& record, DatasetBuilder& builder);

} // namespace boxwright::formats
