#include "core/formats/common/text_labels.h"

#include "core/formats/common/layout.h"
#include "core/formats/common/text.h"

#include <QRegularExpression>

namespace boxwright::formats {
namespace {

bool hasRow(const std::vector<Line>& lines, const TextFormat& format) {
    return std::ranges::any_of(lines, [&](const Line& line) { return format.parse(line.text).has_value(); });
}

/// The folders in which one of the first text files with any content has a row.
QSet<QString> labelFolders(const Source& source, const TextFormat& format) {
    constexpr int sampleSize = 20;
    QSet<QString> folders;
    QHash<QString, int> sampled;
    for (const QString& path : withExtension(source.files, {"txt"})) {
        const QString folder = folderOf(path);
        if (folders.contains(folder) || sampled[folder] == sampleSize) {
            continue;
        }
        const std::vector<Line> lines = readLines(path).value_or(std::vector<Line>());
        sampled[folder] += lines.empty() ? 0 : 1;
        if (hasRow(lines, format)) {
            folders.insert(folder);
        }
    }
    return folders;
}

void addRows(const std::vector<Line>& lines, const TextFormat& format, LabelRecord& record,
             DatasetBuilder& builder) {
    // A comment, or a spreadsheet's empty row. Its "#N/A" is a lost number.
    static const QRegularExpression remark(R"(^(#\s|#\D*$|[,;\s]*$))");
    for (const auto& [number, text] : lines) {
        if (text.contains(remark)) {
            continue;
        }
        if (const auto row = format.parse(text)) {
            const Object object{.box = row->box, .crowd = row->isIgnoreRegion};
            builder.addRow(record, row->className, {.object = {object}, .line = number});
        } else {
            builder.reportLost(
                record, number,
                Formats::tr("The row was left out, because it does not look like “%1”.").arg(format.example));
        }
    }
}

} // namespace

bool holdsTextLabels(const Source& source, const TextFormat& format) {
    return !labelFolders(source, format).isEmpty();
}

void readTextLabels(const Source& source, const TextFormat& format, DatasetBuilder& builder) {
    const ImageIndex index(source);
    const QSet<QString> folders = labelFolders(source, format);
    for (const QString& path : withExtension(source.files, {"txt"})) {
        source.throwIfStopped();
        const auto lines = readLines(path);
        if (!lines) {
            builder.report(lines.error());
            continue;
        }
        LabelRecord record{.file = path, .image = index.forLabelFile(path)};
        const bool hasImage = !record.image.found.isEmpty();
        // Notes, lists and KITTI's calibration files, which also bear the images' names, are no labels.
        const bool liesAmongLabels =
            folders.contains(folderOf(path)) || (lines->empty() && record.image.exact);
        if (path != source.file && !(hasImage && liesAmongLabels) && !hasRow(*lines, format)) {
            continue;
        }
        if (!hasImage) {
            record.image.expected = folderOf(path) + '/' + stemOf(path);
        }
        addRows(*lines, format, record, builder);
        builder.add(std::move(record));
    }
    if (source.file.isEmpty()) {
        builder.addNeighbours();
    }
}

} // namespace boxwright::formats
