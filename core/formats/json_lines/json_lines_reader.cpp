#include "core/formats/common/json_kind.h"
#include "core/formats/common/layout.h"
#include "core/formats/common/text.h"
#include "core/formats/format.h"
#include "core/formats/json_lines/json_lines_dialects.h"

namespace boxwright::formats {
namespace {

QStringList labelFilesIn(const Source& source) {
    QStringList paths = withExtension(source.files, {"jsonl", "ndjson"});
    paths.removeIf([](const QString& path) { return jsonLinesKindOf(path) == JsonLinesKind::Other; });
    return paths;
}

} // namespace

bool holdsJsonLines(const Source& source) {
    return !labelFilesIn(source).isEmpty();
}

void readJsonLines(Source& source, DatasetBuilder& builder) {
    const ImageIndex index(source);
    std::vector<JsonLinesFile> imageFolders;
    for (const QString& path : source.file.isEmpty() ? labelFilesIn(source) : source.files) {
        const JsonLinesKind kind = jsonLinesKindOf(path);
        if (kind == JsonLinesKind::HuggingFace) {
            imageFolders.push_back({path, source, index, builder});
        } else if (kind == JsonLinesKind::Ultralytics) {
            readUltralyticsLines({path, source, index, builder});
        } else {
            builder.report(
                {path, 0,
                 Formats::tr("The file has no boxes as Hugging Face's metadata.jsonl or Ultralytics' "
                             "NDJSON gives them, in UTF-8.")});
        }
    }
    readHuggingFaceLines(imageFolders);
    builder.addNeighbours();
}

} // namespace boxwright::formats
