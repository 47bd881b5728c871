#include "core/jobs/import/importer.h"

#include "core/jobs/files.h"

#include <ranges>

namespace boxwright {
namespace {

ImageState stateOf(const DatasetImage& image) {
    if (!image.labelled) {
        return ImageState::Unlabelled;
    }
    return image.incomplete ? ImageState::InProgress : ImageState::Done;
}

} // namespace

Importer::Importer(Changeset& changes, const ImportSources& sources, const Fingerprints& prints,
                   ImportReport& report)
    : changes_(changes),
      options_(sources.options),
      prints_(prints),
      report_(report),
      known_(changes.project(), sources.options, sources.copies) {
    for (const ClassRecord& record : changes.project().classes()) {
        classes_.insert(record.name, record.id);
    }
}

void Importer::add(const ReadResult& source, const std::stop_token& stop, const OnProgress& onProgress) {
    const Dataset& dataset = source.dataset;
    report_.problems.append_range(source.problems);
    report_.outlines += source.outlines;
    report_.counts.addFilesOf(source);
    if (dataset.images.empty()) {
        return;
    }
    const std::vector<ClassId> classIds =
        classIdsOf(dataset, options_, std::bind_front(&Importer::idOf, this));
    const QString root = commonFolder(
        std::ranges::to<QStringList>(dataset.images | std::views::transform(&DatasetImage::path)));
    Progress progress{.stage = tr("Storing labels"), .total = static_cast<int>(dataset.images.size())};
    for (const DatasetImage& image : dataset.images) {
        throwIfStopped(stop);
        addImage(image, root, classIds);
        ++progress.done;
        onProgress(progress);
    }
    writeFiles(changes_.project(), std::exchange(files_, {}));
}

ClassId Importer::idOf(const DatasetClass& named) {
    ClassId& id = classes_[named.name];
    if (!id) {
        id = changes_.addClass({.name = named.name, .sourceId = named.sourceId});
    }
    return id;
}

void Importer::addImage(const DatasetImage& image, const QString& root,
                        const std::vector<ClassId>& classIds) {
    using enum KnownImages::Fate;
    ImageRecord& record = known_.recordOf(image.path);
    if (const Original* lost = known_.takeLostOriginal(image.path)) {
        changes_.setPath(lost->id, image.path, root);
        (files_[lost->id] = lost->file).missing = false;
        record.path = image.path;
        ++report_.relinked;
    }
    const KnownImages::Fate fate = known_.fateOf(image, record, classIds);
    report_.counts.presumedEmpty += image.presumedEmpty && !options_.asSuggestions && !image.labelled &&
                                            record.state == ImageState::Unlabelled
                                        ? 1
                                        : 0;
    if (fate == Conflict && !options_.replaces) {
        reportConflict(record);
    }
    if (fate == Unchanged || (fate == Conflict && !options_.replaces)) {
        ++report_.known;
        addSuggestions(record, image, classIds);
        return;
    }
    if (fate == Conflict || fate == Repaired) {
        removeLabels(record.id);
    }
    const std::optional<Split> split = options_.split ? options_.split : image.split;
    if (fate == Added) {
        record = {.path = image.path,
                  .size = image.size,
                  .declaredSize = image.declaredSize,
                  .sourceId = image.sourceId,
                  .state = stateOf(image),
                  .split = split,
                  .video = image.video};
        record.id = changes_.addImage(record, root);
        if (const auto print = prints_.find(image.path); print != prints_.end()) {
            files_[record.id] = {*print, print->hash};
        }
    } else {
        record.state = stateOf(image);
        changes_.setState(record.id, record.state);
    }
    // No run has seen an unfinished image, so it is still free to take the split that its labels name.
    if ((fate == GainsLabels || fate == Repaired) && split) {
        record.split = split;
        changes_.setSplit(record.id, *split);
    }
    addSuggestions(record, image, classIds);
    for (const DatasetObject& object : image.objects) {
        if (const ClassId classId = classIds[object.classIndex]; classId && !options_.asSuggestions) {
            changes_.addLabel({.image = record.id,
                               .classId = classId,
                               .box = object.box,
                               .origin = LabelOrigin::Imported,
                               .crowd = object.crowd,
                               .difficult = object.difficult,
                               .sourceId = object.sourceId,
                               .sourceArea = object.sourceArea});
            ++report_.boxes;
        }
    }
    ++report_.images;
    report_.counts.addImage(image.labelled, image.incomplete, keptBoxes(image, classIds),
                            split || record.split);
}

void Importer::addSuggestions(const ImageRecord& record, const DatasetImage& image,
                              const std::vector<ClassId>& classIds) {
    if (!options_.asSuggestions) {
        return;
    }
    if (record.state == ImageState::Done) {
        report_.alreadyDone += keptBoxes(image, classIds) > 0 ? 1 : 0;
        return;
    }
    for (const DatasetObject& object : image.objects) {
        if (const std::optional<Suggestion> suggestion = suggestionOf(object, classIds, record.size)) {
            report_.suggestions +=
                changes_.addSuggestion(record.id, {*suggestion, *options_.asSuggestions}) ? 1 : 0;
        }
    }
}

void Importer::reportConflict(const ImageRecord& record) {
    report_.conflicts[record.id] = record.path;
    report_.problems.push_back(
        {.file = record.path,
         .message = tr("The project already has other labels for this image, and keeps them.")});
}

void Importer::removeLabels(ImageId image) {
    for (const Label& label : known_.labelsAtStake(image)) {
        changes_.removeLabel(label);
    }
    ++report_.replaced;
}

} // namespace boxwright
