#include "core/formats/coco/coco_json.h"
#include "core/formats/common/box_form.h"
#include "core/formats/common/layout.h"
#include "core/formats/common/text.h"
#include "core/formats/format.h"

#include <unordered_map>
#include <unordered_set>

namespace boxwright::formats {
namespace {

/// COCO Camera Traps confirms an empty image with an annotation of such a category, and no box.
bool namesNothing(const QString& category) {
    static const QStringList names{"empty", "blank",   "background", "negative",
                                   "none",  "nothing", "no finding"};
    return names.contains(category, Qt::CaseInsensitive);
}

/// Links the lists of one file by their ids.
class FileReader {
public:
    FileReader(const QString& path, CocoFile file, DatasetBuilder& builder)
        : path_(path), file_(std::move(file)), builder_(builder) {}

    std::vector<LabelRecord> read(const Source& source, const ImageIndex& index) {
        const auto split = source.splitOfLabels(path_);
        readCategories();
        for (const CocoImage& image : *file_.images) {
            source.throwIfStopped();
            readImage(image, index.named(image.fileName, path_, split));
        }
        for (; file_.rows && !file_.rows->empty(); file_.rows->pop_front()) {
            readRow(file_.rows->front());
        }
        builder_.reportAll(strayRows_, [](int count) {
            return Formats::tr("%n annotation(s) belong to no listed image. The first:", nullptr, count);
        });
        builder_.reportAll(sharedIds_, [](int count) {
            return Formats::tr("%Ln image(s) have the id of another. The first:", nullptr, count);
        });
        // Lists of test images have no annotations, and a file that marks its empty images says nothing about
        // those that it passes over.
        const bool restIsEmpty =
            file_.allLabelled ||
            (std::ranges::any_of(records_, &LabelRecord::labelled) && emptyMarks_.empty());
        for (LabelRecord& record : records_) {
            record.split = split;
            record.labelled = record.labelled || restIsEmpty;
        }
        return std::move(records_);
    }

private:
    void report(int line, const QString& message) { builder_.report({path_, line, message}); }

    void readCategories() {
        if (!file_.categories) {
            return;
        }
        std::unordered_set<CocoId> used;
        std::unordered_set<CocoId> boxed;
        if (file_.rows) {
            for (const CocoRow& row : *file_.rows) {
                used.insert(row.category);
                if (row.box && *row.box != Box()) {
                    boxed.insert(row.category);
                }
            }
        }
        // Roboflow lists a name twice, once as an unused parent; the class takes the id that is in use.
        QHash<QString, CocoId> usedIds;
        for (const CocoCategory& category : *file_.categories) {
            if (used.contains(category.id) && !category.name.isEmpty() &&
                usedIds.tryInsert(category.name, category.id).iterator.value() != category.id) {
                report(category.line, Formats::tr("Two categories are named “%1”, so they became one class.")
                                          .arg(category.name));
            }
        }
        std::unordered_map<CocoId, QString> names;
        for (const CocoCategory& category : *file_.categories) {
            const auto [named, isNew] = names.try_emplace(category.id, category.name);
            if (category.id == CocoId() || named->second != category.name) {
                report(category.line, Formats::tr("The category “%1” has no id of its own and was left out.")
                                          .arg(category.name));
                // Annotations with that id may mean either category.
                classes_.erase(category.id);
                continue;
            }
            if (!isNew) {
                continue;
            }
            if (namesNothing(category.name) && used.contains(category.id) && !boxed.contains(category.id)) {
                emptyMarks_.insert(category.id);
                continue;
            }
            if (category.name.isEmpty()) {
                report(category.line, Formats::tr("Category %1 has no name, so it is named by its id.")
                                          .arg(textOf(category.id)));
            }
            classes_[category.id] =
                builder_.classIndex(category.name.isEmpty() ? textOf(category.id) : category.name, path_,
                                    numberOf(usedIds.value(category.name, category.id)));
        }
    }

    void readImage(const CocoImage& image, ImageMatch match) {
        if (image.id == CocoId() || image.fileName.isEmpty()) {
            report(image.line, Formats::tr("An image lacks its “id” or its “file_name” and was left out."));
            return;
        }
        const auto [entry, isNewImage] = recordsByPath_.tryInsert(match.path(), records_.size());
        const auto [owner, isNewId] = images_.try_emplace(image.id, entry.value());
        if (isNewImage) {
            records_.push_back({.file = path_,
                                .line = image.line,
                                .image = std::move(match),
                                .declaredSize = image.size,
                                .sourceId = numberOf(image.id),
                                .labelled = false});
        } else if (isNewId) {
            report(image.line, Formats::tr("%1 is listed twice, so it got the annotations of both ids.")
                                   .arg(image.fileName));
        }
        if (owner->second != entry.value()) {
            sharers_[image.id].push_back(entry.value());
            sharedIds_.add({path_, image.line,
                            Formats::tr("%1 has the id of %2, so the annotations with that id were left out.")
                                .arg(image.fileName, nameOf(records_[owner->second].image.path()))});
        }
    }

    void readRow(const CocoRow& row) {
        const auto id = [&] { return row.id ? QString::number(*row.id) : Formats::tr("without an id"); };
        const auto image = images_.find(row.image);
        if (image == images_.end()) {
            strayRows_.add({path_, row.line,
                            Formats::tr("Annotation %1 has the unknown image_id “%2” and was left out.")
                                .arg(id(), textOf(row.image))});
            return;
        }
        LabelRecord& record = records_[image->second];
        record.labelled = true;
        if (const auto sharers = sharers_.find(row.image); sharers != sharers_.end()) {
            record.lostShape = true;
            for (const std::size_t sharer : std::exchange(sharers->second, {})) {
                records_[sharer].lostShape = true;
            }
            return;
        }
        if (emptyMarks_.contains(row.category)) {
            return;
        }
        const auto classIndex = classes_.find(row.category);
        if (classIndex == classes_.end()) {
            builder_.reportLost(
                record, row.line,
                Formats::tr("Annotation %1 has the unknown category_id “%2” and was left out.")
                    .arg(id(), textOf(row.category)));
        } else if (!row.box) {
            builder_.reportLost(
                record, row.line,
                Formats::tr("Annotation %1 has no “bbox” of four numbers and was left out.").arg(id()));
        } else {
            const Object object{.box = *row.box,
                                .classIndex = classIndex->second,
                                .crowd = row.crowd,
                                .sourceArea = row.area >= 0 && !row.normalised ? row.area : std::nullopt};
            record.rows.push_back({.object = {object, row.id, row.score},
                                   .line = row.line,
                                   .normalised = row.normalised,
                                   .outline = row.outline});
        }
    }

    const QString& path_;
    CocoFile file_;
    DatasetBuilder& builder_;
    std::unordered_map<CocoId, int> classes_;
    std::unordered_map<CocoId, std::size_t> images_;
    QHash<QString, std::size_t> recordsByPath_;
    std::vector<LabelRecord> records_;
    /// The categories that mark an empty image.
    std::unordered_set<CocoId> emptyMarks_;
    /// For an id that several images have, the records of all but the first.
    std::unordered_map<CocoId, std::vector<std::size_t>> sharers_;
    ProblemGroup strayRows_;
    ProblemGroup sharedIds_;
};

/// Passes over an image_info file, whose images another file labels.
void reportFilesWithoutLabels(const std::vector<BoxFile>& files, DatasetBuilder& builder) {
    QSet<QString> labelled;
    for (const BoxFile& file : files) {
        for (const LabelRecord& record : file.records) {
            if (record.labelled) {
                labelled.insert(record.image.path());
            }
        }
    }
    const auto isOpen = [&](const LabelRecord& record) { return !labelled.contains(record.image.path()); };
    for (const BoxFile& file : files) {
        if (std::ranges::none_of(file.records, &LabelRecord::labelled) &&
            std::ranges::any_of(file.records, isOpen)) {
            builder.reportNoBoxes(file.records.front().file);
        }
    }
}

} // namespace

bool holdsCoco(const Source& source) {
    return source.holds(JsonKind::Coco);
}

void readCoco(Source& source, DatasetBuilder& builder) {
    const ImageIndex index(source);
    std::vector<BoxFile> files;
    for (const QString& path : source.filesOf(JsonKind::Coco)) {
        source.throwIfStopped();
        auto file = parseCocoFile(path);
        if (!file) {
            builder.report(file.error());
        } else if (!file->images) {
            builder.report({path, 0, Formats::tr("The file has no list of “images”, as COCO labels do.")});
        } else if (!file->categories && file->rows && !file->rows->empty()) {
            builder.report(
                {path, 0, Formats::tr("The file has no list of “categories”, as COCO labels do.")});
        } else {
            std::vector<LabelRecord> records =
                FileReader(path, std::move(*file), builder).read(source, index);
            files.push_back({std::move(records), BoxForm::CornerAndSize, Certainty::Defined});
            builder.markUsed(path);
        }
    }
    settleBoxes(files, {}, builder);
    reportFilesWithoutLabels(files, builder);
    for (BoxFile& file : files) {
        for (LabelRecord& record : std::exchange(file.records, {})) {
            builder.add(std::move(record));
        }
    }
    builder.addNeighbours();
}

} // namespace boxwright::formats
