#include "core/formats/common/box_form.h"
#include "core/formats/common/json_file.h"
#include "core/formats/common/layout.h"
#include "core/formats/common/text.h"
#include "core/formats/format.h"

namespace boxwright::formats {
namespace {

/// "x" and "y" are the centre.
std::optional<Box> boxOf(const Json& coordinates) {
    const auto x = coordinates["x"].number();
    const auto y = coordinates["y"].number();
    const auto width = coordinates["width"].number();
    const auto height = coordinates["height"].number();
    return x && y && width && height ? std::optional(Box::fromCentre(*x, *y, *width, *height)) : std::nullopt;
}

void readEntry(const Json& entry, const QString& path, const Source& source, const ImageIndex& index,
               DatasetBuilder& builder, std::vector<LabelRecord>& records) {
    const QString name = entry["image"].orElse(entry["imagefilename"]).text();
    if (name.isEmpty()) {
        builder.report({path, 0, Formats::tr("An entry lacks its “image” and was left out.")});
        return;
    }
    const Json annotations = entry["annotations"].orElse(entry["annotation"]);
    LabelRecord record{.file = path, .labelled = annotations.isList() || annotations.isObject()};
    // labelImg writes a file for each image, and "test_1.json" then names no split.
    record.split =
        stemOf(path) == stemOf(withSlashes(name)) ? source.splitByFolder(path) : source.splitOfLabels(path);
    record.image = index.named(name, path, record.split);
    for (const Json& annotation : annotations.isObject() ? std::vector{annotations} : annotations.items()) {
        if (const auto box = boxOf(annotation["coordinates"])) {
            builder.addRow(record, annotation["label"].text(), {{{.box = *box}}});
        } else {
            builder.reportLost(record, 0,
                               Formats::tr("A box of %1 was left out, because its “coordinates” are not the "
                                           "numbers “x”, “y”, “width” and “height”.")
                                   .arg(name));
        }
    }
    records.push_back(std::move(record));
}

} // namespace

bool holdsCreateMl(const Source& source) {
    return source.holds(JsonKind::CreateMl);
}

void readCreateMl(Source& source, DatasetBuilder& builder) {
    const ImageIndex index(source);
    const QStringList files = source.filesOf(JsonKind::CreateMl);
    builder.readClassLists(files);
    // The files are judged as one, because labelImg writes one for each image.
    BoxFile all{.form = BoxForm::CentreAndSize, .certainty = Certainty::Defined};
    for (const QString& path : files) {
        source.throwIfStopped();
        builder.reportIfAny(readJsonFile(path, [&](const Json& file) {
            if (!file.isList()) {
                builder.report(
                    {path, 0, Formats::tr("The file is no list of images, as CreateML labels are.")});
            }
            for (const Json& entry : file.items()) {
                readEntry(entry, path, source, index, builder, all.records);
            }
        }));
    }
    settleBoxes({&all, 1}, {}, builder);
    for (LabelRecord& record : all.records) {
        builder.add(std::move(record));
    }
    builder.addNeighbours();
}

} // namespace boxwright::formats
