#pragma once

#include <QString>

namespace boxwright::formats {

enum class JsonKind { Other, Coco, LabelMe, LabelStudio, CreateMl };

/// Goes by the keys alone, so that a damaged file is still reported instead of passed over.
JsonKind jsonKindOf(const QString& path);

enum class JsonLinesKind { Other, HuggingFace, Ultralytics };

/// Likewise. A file of captions has no boxes, and is Other.
JsonLinesKind jsonLinesKindOf(const QString& path);

} // namespace boxwright::formats
