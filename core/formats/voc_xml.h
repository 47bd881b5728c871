#pragma once

#include "core/formats/dataset.h"

#include <QHash>

#include <expected>

namespace boxwright::formats {

/// The text of each child of one element, by its name.
using XmlFields = QHash<QString, QString>;

struct VocObject {
    int line = 0;
    XmlFields fields;
    std::vector<XmlFields> boxes;
};

struct VocFile {
    QString imageName;
    Size size;
    std::vector<VocObject> objects;
};

/// Looks at the first element only.
bool startsAsVoc(const QString& path);
std::expected<VocFile, Problem> parseVocFile(const QString& path);

} // namespace boxwright::formats
