#include "core/jobs/import/known_images.h"

#include "core/project/history.h"

namespace boxwright {
namespace {

/// Formats round differently.
bool isSameBox(const Box& a, const Box& b) {
    return std::ranges::all_of(std::array{&Box::left, &Box::top, &Box::right, &Box::bottom},
                               [&](double Box::* edge) { return std::abs(a.*edge - b.*edge) <= 0.1; });
}

bool areSame(std::vector<Label> labels, const DatasetImage& image, const std::vector<ClassId>& classIds) {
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
            return false;
        }
    }
    return labels.empty();
}

} // namespace

KnownImages::KnownImages(const Project& project, const ImportOptions& options, const Copies& copies)
    : project_(project), options_(options) {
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
    if (!record.id || !options_.takesAsLabelled(image)) {
        return record.id ? Fate::Unchanged : Fate::Added;
    }
    std::vector<Label> labels = labelsAtStake(record.id);
    if (record.state == ImageState::Unlabelled && labels.empty()) {
        return Fate::GainsLabels;
    }
    return fateBeside(std::move(labels), image, classIds,
                      record.state == ImageState::InProgress && isAsImported(record.id));
}

KnownImages::Fate KnownImages::fateBeside(std::vector<Label> labels, const DatasetImage& image,
                                          const std::vector<ClassId>& classIds, bool awaitsRepair) {
    // The lack of a label file is no reason to doubt labels.
    if (image.presumedEmpty) {
        return Fate::Unchanged;
    }
    const bool isSame = areSame(std::move(labels), image, classIds);
    if (awaitsRepair) {
        return isSame && image.incomplete ? Fate::Unchanged : Fate::Repaired;
    }
    return isSame ? Fate::Unchanged : Fate::Conflict;
}

bool KnownImages::isAsImported(ImageId image) const {
    // An import writes all of an image's labels anew, but an edit keeps some or has another origin.
    bool isImported = false;
    std::unordered_set<LabelId> earlier;
    forEachVersion(project_, image, [&](const ImageVersion& version) {
        isImported = !version.labels.empty();
        for (const Label& label : version.labels) {
            isImported =
                earlier.insert(label.id).second && label.origin == LabelOrigin::Imported && isImported;
        }
    });
    return isImported;
}

std::vector<Label> KnownImages::labelsAtStake(ImageId image) const {
    std::vector<Label> labels = project_.labelsOf(image);
    std::erase_if(labels,
                  [this](const Label& label) { return std::ranges::contains(leftOut_, label.classId); });
    return labels;
}

int keptBoxes(const DatasetImage& image, const std::vector<ClassId>& classIds) {
    return static_cast<int>(std::ranges::count_if(
        image.objects, [&](const Object& object) { return !!classIds[object.classIndex]; }));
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

std::optional<Suggestion> suggestionOf(const DatasetObject& object, const std::vector<ClassId>& classIds,
                                       Size image) {
    const Suggestion suggestion{intersection(object.box, Box::covering(image)), classIds[object.classIndex],
                                object.score};
    return suggestion.classId && !object.crowd && !suggestion.box.isEmpty() ? std::optional(suggestion)
                                                                            : std::nullopt;
}

} // namespace boxwright
