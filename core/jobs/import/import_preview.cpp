#include "core/jobs/import/import_preview.h"

#include "core/jobs/import/known_images.h"

#include <deque>

namespace boxwright {
namespace {

void countClasses(const Dataset& dataset, std::vector<ImportPreview::Class>& classes) {
    std::vector<int> boxes(dataset.classes.size());
    for (const DatasetImage& image : dataset.images) {
        for (const Object& object : image.objects) {
            ++boxes[object.classIndex];
        }
    }
    const auto earlier = std::ssize(classes);
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const QString& name = dataset.classes[index].name;
        const auto end = classes.begin() + earlier;
        const auto same = std::ranges::find(classes.begin(), end, name, &ImportPreview::Class::name);
        (same == end ? classes.emplace_back(name) : *same).boxes += boxes[index];
    }
}

/// An image that the import would have stored by now.
struct Earlier {
    const DatasetImage* image = nullptr;
    const std::vector<ClassId>* classIds = nullptr;

    [[nodiscard]] KnownImages::Fate fateOf(const DatasetImage& later, const std::vector<ClassId>& laterIds,
                                           const ImportOptions& options) const {
        if (!options.takesAsLabelled(later) || !options.takesAsLabelled(*image)) {
            return options.takesAsLabelled(later) ? KnownImages::Fate::GainsLabels
                                                  : KnownImages::Fate::Unchanged;
        }
        std::vector<Label> labels;
        for (const Object& object : image->objects) {
            if (const ClassId classId = (*classIds)[object.classIndex]) {
                labels.push_back({.classId = classId,
                                  .box = object.box,
                                  .crowd = object.crowd,
                                  .difficult = object.difficult});
            }
        }
        return KnownImages::fateBeside(std::move(labels), later, laterIds, image->incomplete);
    }
};

} // namespace

ImportPreview previewImport(const Project& project, const ImportSources& sources,
                            const ImportOptions& options, const std::stop_token& stop) {
    using enum KnownImages::Fate;
    QHash<QString, ClassId> classes;
    for (const ClassRecord& record : project.classes()) {
        classes.insert(record.name, record.id);
    }
    // Classes yet to be made get negative ids, which no label has.
    const auto idOf = [&](const DatasetClass& named) {
        return classes.tryInsert(named.name, ClassId{-1 - classes.size()}).iterator.value();
    };
    KnownImages known(project, options, sources.copies);
    std::deque<std::vector<ClassId>> allClassIds;
    QHash<QString, Earlier> stored;
    ImportPreview preview;
    for (const ReadResult& source : sources.datasets) {
        if (!source.format.isEmpty() && source.format != u"images" &&
            !preview.formats.contains(source.format)) {
            preview.formats << source.format;
        }
        preview.outlines += source.outlines;
        preview.counts.addFilesOf(source);
        preview.problems.append_range(source.problems);
        countClasses(source.dataset, preview.classes);
        const std::vector<ClassId>& classIds =
            allClassIds.emplace_back(classIdsOf(source.dataset, options, idOf));
        for (const DatasetImage& image : source.dataset.images) {
            throwIfStopped(stop);
            preview.relinked += known.takeLostOriginal(image.path) != nullptr ? 1 : 0;
            Earlier& earlier = stored[known.keyOf(image.path)];
            const ImageRecord& record = known.recordOf(image.path);
            const KnownImages::Fate fate = earlier.image != nullptr ? earlier.fateOf(image, classIds, options)
                                                                    : known.fateOf(image, record, classIds);
            const bool isLabelled = options.takesAsLabelled(image);
            preview.counts.presumedEmpty += image.presumedEmpty && !options.asSuggestions && !isLabelled &&
                                                    record.state == ImageState::Unlabelled
                                                ? 1
                                                : 0;
            if (options.asSuggestions && record.state != ImageState::Done) {
                preview.suggestions +=
                    static_cast<int>(std::ranges::count_if(image.objects, [&](const DatasetObject& object) {
                        return suggestionOf(object, classIds, image.size).has_value();
                    }));
            }
            if (fate == Conflict) {
                preview.conflicts << (record.id ? record.path : image.path);
            }
            if (fate == Unchanged || (fate == Conflict && !options.replaces)) {
                ++preview.known;
                continue;
            }
            earlier = {&image, &classIds};
            ++preview.images;
            const int boxes = options.asSuggestions ? 0 : keptBoxes(image, classIds);
            preview.boxes += boxes;
            preview.counts.addImage(isLabelled, image.incomplete, boxes,
                                    options.split || image.split || record.split);
        }
    }
    preview.conflicts.removeDuplicates();
    return preview;
}

} // namespace boxwright
