#include "core/formats/common/layout.h"
#include "core/formats/common/text.h"
#include "core/formats/common/xml_file.h"
#include "core/formats/format.h"
#include "core/formats/label_studio/label_studio_classes.h"
#include "core/formats/label_studio/label_studio_images.h"
#include "core/formats/label_studio/label_studio_regions.h"

#include <QFileInfo>

#include <map>

namespace boxwright::formats {
namespace {

struct Annotation {
    std::vector<Region> regions;
    bool isGroundTruth = false;
};

bool wasCancelled(const Json& annotation) {
    return annotation["was_cancelled"].isTrue() || annotation["skipped"].isTrue();
}

/// The ground truth first. Drafts and predictions stand under other keys, and are no labels.
std::vector<Annotation> fullAnnotationsOf(const Json& task) {
    std::vector<Json> given = task["annotations"].orElse(task["completions"]).items();
    std::erase_if(given, wasCancelled);
    std::ranges::stable_partition(given, [](const Json& each) { return each["ground_truth"].isTrue(); });
    std::vector<Annotation> annotations;
    for (const Json& annotation : given) {
        auto& [regions, isGroundTruth] = annotations.emplace_back();
        isGroundTruth = annotation["ground_truth"].isTrue();
        for (const Json& result : annotation["result"].items()) {
            regions.push_back({result, result["value"], result["from_name"].text()});
        }
    }
    return annotations;
}

/// JSON-MIN has an entry for each annotation, with the task's data and a list for each tag side by side.
std::vector<Annotation> minimalAnnotationsOf(const Json& entry) {
    std::vector<Region> regions;
    for (const auto& [control, values] : entry.fields()) {
        for (const Json& value : values.items()) {
            if (const Region region{value, value, QString::fromUtf8(control)}; region.isDrawn()) {
                regions.push_back(region);
            }
        }
    }
    if (wasCancelled(entry) || (regions.empty() && entry["annotation_id"].text().isEmpty())) {
        return {};
    }
    return {{regions}};
}

bool isMinimal(const Json& task) {
    return !task["data"].isObject();
}

std::vector<Annotation> annotationsOf(const Json& task) {
    return isMinimal(task) ? minimalAnnotationsOf(task) : fullAnnotationsOf(task);
}

void addLabelTags(const XmlElement& element, QStringList& names) {
    if (element.name == u"Label") {
        // Results hold the alias, where there is one.
        names << element.attribute(element.attribute(u"alias").isEmpty() ? u"value" : u"alias");
    }
    for (const XmlElement& child : element.children) {
        addLabelTags(child, names);
    }
}

/// The labelling interface gives the order of the classes, and those without a box.
void readInterface(const QString& path, DatasetBuilder& builder) {
    QStringList names;
    if (QFileInfo::exists(path)) {
        builder.markUsed(path);
        builder.reportIfAny(
            readXmlFile(path, "View", [&](const XmlElement& tag) { addLabelTags(tag, names); }));
    }
    names.removeAll(QString());
    for (const QString& name : std::as_const(names)) {
        builder.classIndex(name, path);
    }
}

/// Reads the tasks of one file.
class TaskReader {
public:
    TaskReader(const QString& path, const Source& source, const ImageIndex& index, DatasetBuilder& builder)
        : path_(path),
          source_(source),
          index_(index),
          builder_(builder),
          fileSplit_(source.splitOfLabels(path)) {}

    void read(const std::vector<Json>& tasks) {
        ClassSource classes;
        bool saysSomething = false;
        for (const Json& task : tasks) {
            source_.throwIfStopped();
            for (const Annotation& annotation : annotationsOf(task)) {
                classes.add(annotation.regions);
                saysSomething = saysSomething || isMinimal(task) || !annotation.regions.empty();
            }
        }
        const auto choiceTag = classes.choiceTag(path_, builder_);
        if (!choiceTag) {
            return;
        }
        choiceTag_ = *choiceTag;
        onlyClassifies_ = saysSomething && !classes.hasShapes();
        if (onlyClassifies_) {
            builder_.reportNoBoxes(path_);
        }
        for (const Json& task : tasks) {
            source_.throwIfStopped();
            readTask(task);
        }
        builder_.reportAll(laterAnnotations_, [](int count) {
            return Formats::tr("%Ln annotation(s) were left out. The first:", nullptr, count);
        });
    }

private:
    void readTask(const Json& task) {
        const QString id = task["id"].text();
        const auto fail = [&](const QString& message) {
            builder_.report({path_, 0, message.arg(id.isEmpty() ? Formats::tr("without an id") : id)});
        };
        const Json data = isMinimal(task) ? task : task["data"];
        const TaskImages images(data);
        if (images.size() == 0) {
            fail(Formats::tr("Task %1 names no image and was left out."));
            return;
        }
        const auto split = splitOfFolder(data["split"].text()).or_else([&] { return fileSplit_; });
        const auto recordOf = [&](qsizetype image) {
            return LabelRecord{.file = path_,
                               .image = images.find(image, index_, path_, split),
                               .labelled = false,
                               .split = split};
        };

        const std::vector<Annotation> annotations = annotationsOf(task);
        if (annotations.empty()) {
            for (const qsizetype image : images.shown()) {
                builder_.add(recordOf(image));
            }
        }
        for (const Annotation& annotation : annotations) {
            std::map<qsizetype, Annotation> byImage;
            for (const qsizetype image : images.shown()) {
                byImage[image];
            }
            for (const Region& region : annotation.regions) {
                if (const auto image = images.of(region.result)) {
                    byImage[*image].regions.push_back(region);
                } else if (region.isDrawn()) {
                    fail(Formats::tr(
                        "Task %1 was left out, because it has several images and does not say which "
                        "one a region is drawn on."));
                    return;
                }
            }
            for (auto& [image, part] : byImage) {
                part.isGroundTruth = annotation.isGroundTruth;
                add(recordOf(image), id, part);
            }
        }
    }

    /// Two people never draw the same boxes, so their annotations of a task are alternatives and not a
    /// conflict.
    void add(LabelRecord record, const QString& task, const Annotation& annotation) {
        const bool hasShapes = std::ranges::any_of(annotation.regions, &Region::isDrawn);
        const std::pair key(task, record.image.path());
        if (settled_.contains(key)) {
            if (hasShapes) {
                laterAnnotations_.add(
                    {path_, 0,
                     Formats::tr("%1 already has other labels, so a later annotation was left out.")
                         .arg(nameOf(key.second))});
            }
            return;
        }
        if (hasShapes || annotation.isGroundTruth) {
            settled_.insert(key);
        }
        record.labelled = !onlyClassifies_;
        addRegions(annotation.regions, choiceTag_, record, builder_);
        builder_.add(std::move(record));
    }

    const QString& path_;
    const Source& source_;
    const ImageIndex& index_;
    DatasetBuilder& builder_;
    std::optional<Split> fileSplit_;
    QString choiceTag_;
    bool onlyClassifies_ = false;
    /// The tasks and images whose annotation is chosen.
    QSet<std::pair<QString, QString>> settled_;
    ProblemGroup laterAnnotations_;
};

} // namespace

bool holdsLabelStudio(const Source& source) {
    return source.holds(JsonKind::LabelStudio);
}

void readLabelStudio(Source& source, DatasetBuilder& builder) {
    const ImageIndex index(source);
    for (const QString& path : source.filesOf(JsonKind::LabelStudio)) {
        readInterface(folderOf(path) + '/' + stemOf(path) + ".label_config.xml", builder);
        builder.reportIfAny(readJsonFile(path, [&](const Json& file) {
            TaskReader(path, source, index, builder).read(file.isList() ? file.items() : std::vector{file});
        }));
    }
    builder.addNeighbours();
}

} // namespace boxwright::formats
