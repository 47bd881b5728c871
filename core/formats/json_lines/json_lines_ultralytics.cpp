#include "core/formats/common/layout.h"
#include "core/formats/common/numbers.h"
#include "core/formats/json_lines/json_lines_dialects.h"
#include "core/formats/yolo/yolo_rows.h"

#include <map>

namespace boxwright::formats {
namespace {

class UltralyticsReader {
public:
    explicit UltralyticsReader(const JsonLinesFile& file) : file_(file), builder_(file.builder) {}

    void read() {
        file_.forEach([&](const Json& value, int line) {
            if (value["type"].text() == u"dataset" || value["class_names"].exists()) {
                readHeader(value);
            } else {
                readImage(value, line);
            }
        });
        if (onlyClassifies_) {
            builder_.reportNoBoxes(file_.path);
        }
        if (hasRemoteImages_) {
            builder_.report(
                {file_.path, 0,
                 Formats::tr("The file gives web addresses for images that are not here. Boxwright "
                             "downloads nothing; save the images beside the file.")});
        }
    }

private:
    void readHeader(const Json& header) {
        task_ = header["task"].text();
        onlyClassifies_ = task_ == u"classify";
        for (const auto& [key, name] : header["class_names"].fields()) {
            if (const auto number = parseInteger(key)) {
                names_[*number] = name.text();
            }
        }
        for (std::int64_t number = 0; const Json& name : header["class_names"].items()) {
            names_[number++] = name.text();
        }
        for (const auto& [number, name] : names_) {
            if (!name.isEmpty() && !onlyClassifies_) {
                builder_.classIndex(name, file_.path);
            }
        }
    }

    void readImage(const Json& image, int line) {
        const QString name = image["file"].text();
        if (name.isEmpty()) {
            builder_.report({file_.path, line, namelessLineText("file")});
            return;
        }
        LabelRecord record{.file = file_.path, .line = line, .labelled = !onlyClassifies_};
        record.split = splitOfFolder(image["split"].text()).or_else([&] {
            return file_.source.splitOfLabels(file_.path);
        });
        record.image = file_.index.named(name, file_.path, record.split);
        record.declaredSize = sizeFrom(image["width"].number(), image["height"].number());
        hasRemoteImages_ = hasRemoteImages_ || (record.image.found.isEmpty() && image["url"].exists());
        if (!onlyClassifies_) {
            readAnnotations(image["annotations"], record);
        }
        builder_.add(std::move(record));
    }

    /// An image without annotations is a background image, as it is for Ultralytics.
    void readAnnotations(const Json& annotations, LabelRecord& record) {
        const auto lose = [&] {
            builder_.reportLost(record, record.line, unreadableObjectsText(nameOf(record.image.path())));
        };
        if (!annotations.isObject() && annotations.exists() &&
            !(annotations.isList() && annotations.items().empty())) {
            lose();
        }
        for (const auto& [kind, rows] : annotations.fields()) {
            if (rows.exists() && !rows.isList()) {
                lose();
            }
            for (const Json& row : rows.items()) {
                readRow(row, kind == "pose" || task_ == u"pose", record);
            }
            // A further list describes the same objects in another way.
            if (!record.rows.empty()) {
                return;
            }
        }
    }

    void readRow(const Json& numbers, bool hasKeypoints, LabelRecord& record) {
        QStringList fields;
        for (const Json& number : numbers.items()) {
            fields << (number.number() ? number.text() : QStringLiteral("?"));
        }
        const auto row = parseYoloRow(fields.join(' '), hasKeypoints);
        if (!row) {
            builder_.reportLost(record, record.line, row.error());
            return;
        }
        const auto name = names_.find(row->classNumber);
        const QString unnamed = names_.empty() ? QString::number(row->classNumber) : QString();
        builder_.addRow(record, name != names_.end() ? name->second : unnamed,
                        {.object = {{.box = row->box}},
                         .line = record.line,
                         .normalised = true,
                         .outline = row->outline});
    }

    const JsonLinesFile& file_;
    DatasetBuilder& builder_;
    QString task_;
    std::map<std::int64_t, QString> names_;
    bool onlyClassifies_ = false;
    bool hasRemoteImages_ = false;
};

} // namespace

void readUltralyticsLines(const JsonLinesFile& file) {
    UltralyticsReader(file).read();
}

} // namespace boxwright::formats
