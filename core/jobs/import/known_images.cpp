#include "core/jobs/import/known_images.h"

namespace boxwright {
namespace {

/// Formats round differently.
bool isSameBox(const Box& a, const Box& b) {
    return std::ranges::all_of(std::array{&Box::left, &Box::top, &Box::right, &Box::bottom},
                               [&](double Box::* edge) { return std::abs(a.*edge - b.*edge) <= 0.1; });
}

} // namespace

KnownImages::KnownImages(const Project& project, const ImportOptions& options, const Copies& copies)
    : project_(project) {
    for (const ClassRecord& record : project.classes()) {
        if (options.classNames.value(record.name, record.name).isEmpty()) {
            leftOut_.push_back(record.id);
        }
    }
    for (const ImageRecord& image : project.images()) {
        recordOf(image.path) = image;
    }
    // The project may have changed since the copies were found.
    for (const auto& [path, original] : copies.asKeyValueRange()) {
        if (images_.value(keyOf(original.path)).id == original.id && !images_.contains(keyOf(path))) {
            copies_.insert(path, original);
        }
    }
}

QString KnownImages::keyOf(const QString& path) {
    const auto original = copies_.find(path);
    return identity_.of(original == copies_.end() ? path : original->path);
}

const Original* KnownImages::takeLostOriginal(const QString& path) {
    const auto original = copies_.find(path);
    const bool isLost =
        original != copies_.end() && original->file.missing && found_.insert(original->id).second;
    return isLost ? &*original : nullptr;
}

KnownImages::Fate KnownImages::fateOf(const DatasetImage& image, const ImageRecord& record,
                                      const std::vector<ClassId>& classIds) const {
    if (!record.id || !image.labelled) {
        return record.id ? Fate::Unchanged : Fate::Added;
    }
    std::vector<Label> labels = labelsAtStake(record.id);
    return record.state == ImageState::Unlabelled && labels.empty()
               ? Fate::GainsLabels
               : fateBeside(std::move(labels), image, classIds);
}

KnownImages::Fate KnownImages::fateBeside(std::vector<Label> labels, const DatasetImage& image,
                                          const std::vector<ClassId>& classIds) {
    for (const Object& object : image.objects) {
        const ClassId classId = classIds[object.classIndex];
        const auto same = std::ranges::find_if(labels, [&](const Label& label) {
            // Some formats have no flags, or one for both, so only a flag that the label lacks is a
            // difference.
            const bool lacksFlag = (object.crowd || object.difficult) && !label.crowd && !label.difficult;
            return label.classId == classId && isSameBox(label.box, object.box) && !lacksFlag;
        });
        if (same != labels.end()) {
            labels.erase(same);
        } else if (classId) {
            return Fate::Conflict;
        }
    }
    return labels.empty() ? Fate::Unchanged : Fate::Conflict;
}

std::vector<Label> KnownImages::labelsAtStake(ImageId image) const {
    std::vector<Label> labels = project_.labelsOf(image);
    std::erase_if(labels,
                  [this](const Label& label) { return std::ranges::contains(leftOut_, label.classId); });
    return labels;
}

std::vector<ClassId> classIdsOf(const Dataset& dataset, const ImportOptions& options,
                                const std::function<ClassId(const DatasetClass&)>& idOf) {
    std::vector<ClassId> ids;
    ids.reserve(dataset.classes.size());
    for (const DatasetClass& named : dataset.classes) {
        const QString name = options.classNames.value(named.name, named.name);
        ids.push_back(name.isEmpty() ? ClassId() : idOf({name, named.sourceId}));
    }
    return ids;
}

} // namespace boxwright
