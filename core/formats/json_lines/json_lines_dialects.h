#pragma once

#include "core/formats/common/dataset_builder.h"
#include "core/formats/common/json_file.h"
#include "core/formats/common/text.h"

namespace boxwright::formats {

/// A file with one JSON value on each line, and what is needed to read it.
struct JsonLinesFile {
    QString path;
    const Source& source;
    const ImageIndex& index;
    DatasetBuilder& builder;

    /// Calls `read` for each line that is valid JSON. Reports the others, and hands them to `broken`, if
    /// given. A line that repeats an earlier one is passed over.
    void forEach(const std::function<void(const Json& value, int line)>& read,
                 const std::function<void(const Line&)>& broken = {}) const;
};

QString namelessLineText(const QString& key);
QString unreadableObjectsText(const QString& image);

/// The metadata.jsonl of an ImageFolder: a `file_name`, and the boxes under `objects`.
void readHuggingFaceLines(const std::vector<JsonLinesFile>& files);

/// A line for the data set, then one for each image with its YOLO rows. An image's `url` is never fetched.
void readUltralyticsLines(const JsonLinesFile& file);

} // namespace boxwright::formats
