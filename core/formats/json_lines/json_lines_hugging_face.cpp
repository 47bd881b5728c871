#include "core/formats/common/box_form.h"
#include "core/formats/common/class_codes.h"
#include "core/formats/common/layout.h"
#include "core/formats/common/numbers.h"
#include "core/formats/json_lines/json_lines_card.h"
#include "core/formats/json_lines/json_lines_dialects.h"

#include <QRegularExpression>

namespace boxwright::formats {
namespace {

struct BoxKey {
    const char* name;
    BoxForm form = BoxForm::CornerAndSize;
    Certainty certainty = Certainty::Usual;
};

/// Hugging Face's guides use COCO's corner and size, but nothing makes a data set follow them.
constexpr std::array boxKeys{BoxKey{"bbox"},
                             BoxKey{"bboxes"},
                             BoxKey{"boxes", BoxForm::Corners, Certainty::Unknown},
                             BoxKey{"bbox_xywh", BoxForm::CornerAndSize, Certainty::Named},
                             BoxKey{"bbox_xyxy", BoxForm::Corners, Certainty::Named},
                             BoxKey{"bbox_cxcywh", BoxForm::CentreAndSize, Certainty::Named}};

constexpr std::array classKeys{"category_name", "category_names", "class_name",   "category", "categories",
                               "label",         "labels",         "class",        "classes",  "category_id",
                               "category_ids",  "class_id",       "class_labels", "name"};

class HuggingFaceReader {
public:
    explicit HuggingFaceReader(const JsonLinesFile& file)
        : file_(file), builder_(file.builder), fileSplit_(file.source.splitOfLabels(file.path)) {}

    BoxFile read() {
        file_.forEach([&](const Json& value, int line) { readLine(value, line); },
                      [&](const Line& line) { loseLine(line); });
        const BoxKey& key = boxKey_ != nullptr ? *boxKey_ : boxKeys.front();
        return {std::move(records_), key.form, key.certainty};
    }

    /// Takes the records that read() gave, once their form is settled.
    void handOver(std::vector<LabelRecord> records) {
        const QStringList names = classKey_.isEmpty()
                                      ? QStringList()
                                      : classNamesInCard(file_.path, classKey_, file_.source, builder_);
        for (const QString& name : names) {
            if (!name.isEmpty()) {
                builder_.classIndex(name, file_.path);
            }
        }
        builder_.readClassLists({file_.path});
        classes_.handOver(std::move(records), file_.source, builder_, true, names);
    }

private:
    LabelRecord& recordOf(const QString& name, std::optional<Split> split, int line) {
        ImageMatch image = file_.index.named(name, file_.path, split);
        const auto [entry, isNew] = byPath_.tryInsert(image.path(), records_.size());
        if (isNew) {
            records_.push_back({.file = file_.path,
                                .line = line,
                                .image = std::move(image),
                                .labelled = false,
                                .split = split});
        }
        return records_[entry.value()];
    }

    /// Other lines may give the same image some of its boxes, and it must not seem done.
    void loseLine(const Line& broken) {
        static const QRegularExpression name(R"re(file_name"\s*:\s*"([^"]+)")re");
        if (const auto match = name.match(broken.text); match.hasMatch()) {
            recordOf(match.captured(1), fileSplit_, broken.number).lostShape = true;
        }
    }

    void readLine(const Json& value, int line) {
        const QString name = value["file_name"].orElse(value["image_file_name"]).text();
        if (name.isEmpty()) {
            builder_.report({file_.path, line, namelessLineText("file_name")});
            return;
        }
        LabelRecord& record =
            recordOf(name, splitOfFolder(value["split"].text()).or_else([&] { return fileSplit_; }), line);
        record.declaredSize = sizeFrom(value["width"].number(), value["height"].number());
        const Json objects = value["objects"].orElse(value["annotations"]);
        bool isUnderstood = true;
        if (objects.isList()) {
            record.labelled = true;
            for (const Json& object : objects.items()) {
                isUnderstood = readObjects(object, line, record) && isUnderstood;
            }
        } else if (objects.exists()) {
            isUnderstood = readObjects(objects, line, record);
        } else if (std::ranges::any_of(boxKeys,
                                       [&](const BoxKey& key) { return value[key.name].exists(); })) {
            isUnderstood = readObjects(value, line, record);
        }
        if (!isUnderstood) {
            builder_.reportLost(record, line, unreadableObjectsText(name));
        }
    }

    /// Reads one object, or several whose boxes and classes stand in parallel lists. False if any is left
    /// out.
    bool readObjects(const Json& objects, int line, LabelRecord& record) {
        for (const BoxKey& key : boxKeys) {
            boxKey_ = boxKey_ == nullptr && objects[key.name].exists() ? &key : boxKey_;
        }
        if (boxKey_ == nullptr || !objects[boxKey_->name].isList()) {
            return false;
        }
        record.labelled = true;
        const Json given = objects[boxKey_->name];
        const bool isSingle = !given.items().empty() && given.items().front().number();
        const auto column = [&](const Json& value) {
            return isSingle && !value.isList() ? std::vector{value} : value.items();
        };
        const std::vector<Json> boxes = isSingle ? std::vector{given} : given.items();

        const auto* classKey =
            std::ranges::find_if(classKeys, [&](const char* key) { return objects[key].exists(); });
        if (classKey == classKeys.end()) {
            return boxes.empty();
        }
        classKey_ = *classKey;
        const std::vector<Json> labels = column(objects[*classKey]);
        if (labels.size() != boxes.size()) {
            return false;
        }
        const std::vector<Json> crowds =
            column(objects["iscrowd"].orElse(objects["is_crowd"]).orElse(objects["ignore"]));
        const std::vector<Json> difficult = column(objects["difficult"]);
        bool isUnderstood = true;
        for (std::size_t index = 0; index < boxes.size(); ++index) {
            const auto flag = [&](const std::vector<Json>& flags) {
                return index < flags.size() && flags[index].isTrue();
            };
            const std::vector<double> numbers = boxes[index].numbers();
            if (numbers.size() != 4) {
                isUnderstood = false;
                continue;
            }
            const Object object{
                .box = boxIn(boxKey_->form, numbers), .crowd = flag(crowds), .difficult = flag(difficult)};
            classes_.addRow(record, labels[index].text(), {.object = {object}, .line = line});
        }
        return isUnderstood;
    }

    const JsonLinesFile& file_;
    DatasetBuilder& builder_;
    std::optional<Split> fileSplit_;
    /// The first that the file uses.
    const BoxKey* boxKey_ = nullptr;
    QString classKey_;
    ClassCodes classes_;
    std::vector<LabelRecord> records_;
    QHash<QString, std::size_t> byPath_;
};

} // namespace

void readHuggingFaceLines(const std::vector<JsonLinesFile>& files) {
    if (files.empty()) {
        return;
    }
    std::vector<HuggingFaceReader> readers(files.begin(), files.end());
    std::vector<BoxFile> read;
    std::ranges::transform(readers, std::back_inserter(read), &HuggingFaceReader::read);
    settleBoxes(read, Formats::tr("To state the form, name the key bbox_xyxy, bbox_xywh or bbox_cxcywh."),
                files.front().builder);
    for (std::size_t file = 0; file < files.size(); ++file) {
        readers[file].handOver(std::move(read[file].records));
    }
}

} // namespace boxwright::formats
