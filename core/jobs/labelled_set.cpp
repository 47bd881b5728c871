#include "core/jobs/labelled_set.h"

#include "core/project/run_list.h"
#include "core/project/seen_pictures.h"

#include <numeric>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace boxwright {
namespace {

/// An image keeps its imported id unless an earlier one of its split has it, and else goes by its permanent
/// id. So a results file still fits after other images were finished, moved or removed.
std::vector<ImageRecord> withCocoIds(std::vector<ImageRecord> images) {
    std::set<std::pair<std::optional<Split>, std::int64_t>> taken;
    for (ImageRecord& image : images) {
        if (image.sourceId && !taken.emplace(image.split, *image.sourceId).second) {
            image.sourceId.reset();
        }
    }
    for (ImageRecord& image : images) {
        for (std::int64_t id = image.id.value; !image.sourceId; id += 1'000'000'000) {
            if (taken.emplace(image.split, id).second) {
                image.sourceId = id;
            }
        }
    }
    return images;
}

Object objectOf(const Label& label, int classIndex) {
    return {label.box, classIndex, label.crowd, label.difficult, label.sourceArea};
}

} // namespace

LabelledSet LabelledSet::select(const std::vector<std::size_t>& positions) const {
    LabelledSet part{.dataset = {.classes = dataset.classes}, .classIds = classIds, .revision = revision};
    for (const std::size_t position : positions) {
        part.dataset.images.push_back(dataset.images[position]);
        part.imageIds.push_back(imageIds[position]);
    }
    return part;
}

LabelledSet LabelledSet::where(const std::function<bool(std::size_t)>& keeps) const {
    std::vector<std::size_t> positions(imageIds.size());
    std::iota(positions.begin(), positions.end(), 0);
    std::erase_if(positions, std::not_fn(keeps));
    return select(positions);
}

LabelledSet LabelledSet::ofSplit(Split split) const {
    std::vector<std::size_t> positions;
    for (std::size_t position = 0; position < imageIds.size(); ++position) {
        if (dataset.images[position].split == split) {
            positions.push_back(position);
        }
    }
    std::ranges::sort(positions, {},
                      [this](std::size_t position) { return dataset.images[position].sourceId; });
    return select(positions);
}

LabelledSet LabelledSet::unseenBy(const Project& project, RunId run,
                                  const std::vector<ImageId>& aboutToTrain) const {
    std::vector<ImageRecord> trained = RunList(project).trainingImages(run);
    if (!aboutToTrain.empty()) {
        const std::unordered_set<ImageId> ids(aboutToTrain.begin(), aboutToTrain.end());
        std::ranges::copy_if(project.images(revision), std::back_inserter(trained),
                             [&](const ImageRecord& image) { return ids.contains(image.id); });
    }
    const SeenPictures seen(project, trained);
    return where([&](std::size_t position) {
        return !seen.contains(imageIds[position], dataset.images[position].path);
    });
}

int LabelledSet::boxCount() const {
    std::size_t count = 0;
    for (const DatasetImage& image : dataset.images) {
        count += image.objects.size();
    }
    return static_cast<int>(count);
}

std::vector<Object> objectsOf(const std::vector<Label>& labels, const std::vector<ClassId>& classes) {
    std::vector<Object> objects;
    objects.reserve(labels.size());
    for (const Label& label : labels) {
        objects.push_back(
            objectOf(label, static_cast<int>(std::ranges::find(classes, label.classId) - classes.begin())));
    }
    return objects;
}

LabelledSet loadLabelledSet(const Project& project, Revision at) {
    // One fixed revision keeps the three reads consistent while another thread edits.
    const Revision revision = at ? at : project.revision();
    LabelledSet set{.revision = revision};
    Dataset& dataset = set.dataset;

    std::unordered_map<ClassId, int> classIndices;
    for (const ClassRecord& record : project.classes(revision)) {
        classIndices[record.id] = set.classCount();
        set.classIds.push_back(record.id);
        dataset.classes.push_back({record.name, record.sourceId});
    }

    std::unordered_map<ImageId, int> imageIndices;
    for (const ImageRecord& image : withCocoIds(project.images(revision))) {
        if (image.state != ImageState::Done) {
            ++set.unfinished;
            continue;
        }
        imageIndices[image.id] = set.imageCount();
        set.imageIds.push_back(image.id);
        dataset.images.push_back({.path = image.path,
                                  .size = image.size,
                                  .declaredSize = image.declaredSize,
                                  .split = image.split,
                                  .sourceId = image.sourceId,
                                  .labelled = true});
    }

    for (const Label& label : project.labels(revision)) {
        if (const auto index = imageIndices.find(label.image); index != imageIndices.end()) {
            dataset.images[index->second].objects.push_back(
                {objectOf(label, classIndices.at(label.classId)), label.sourceId});
        }
    }
    return set;
}

} // namespace boxwright
