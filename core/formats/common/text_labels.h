#pragma once

#include "core/formats/common/dataset_builder.h"

// What KITTI and VisDrone share: a text file for each image, with a row for each box, in pixels.

namespace boxwright::formats {

struct TextRow {
    QString className;
    Box box;
    /// Its objects were not labelled one by one, so a model is neither taught nor scored there.
    bool isIgnoreRegion = false;
};

struct TextFormat {
    /// None for a line that is no row of the format.
    std::optional<TextRow> (*parse)(const QString& line) = nullptr;
    /// A sound row, for messages.
    QString example;
};

bool holdsTextLabels(const Source& source, const TextFormat& format);
void readTextLabels(const Source& source, const TextFormat& format, DatasetBuilder& builder);

} // namespace boxwright::formats
