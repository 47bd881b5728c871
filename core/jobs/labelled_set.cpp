#include "core/jobs/labelled_set.h"

#include "core/jobs/data/upgrade_job.h"
#include "core/project/run_list.h"
#include "core/project/seen_pictures.h"

#include <numeric>
#include <ranges>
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

LabelledObject objectOf(const Label& label, int classIndex) {
    return {{label.box, classIndex, label.crowd, label.difficult, label.sourceArea},
            label.id,
            label.sourceId,
            label.placedBy};
}

} // namespace

LabelledSet LabelledSet::select(const std::vector<std::size_t>& positions) const {
    LabelledSet part{.classes = classes, .revision = revision};
    for (const std::size_t position : positions) {
        part.images.push_back(images[position]);
    }
    return part;
}

LabelledSet LabelledSet::where(const std::function<bool(std::size_t)>& keeps) const {
    std::vector<std::size_t> positions(images.size());
    std::iota(positions.begin(), positions.end(), 0);
    std::erase_if(positions, std::not_fn(keeps));
    return select(positions);
}

LabelledSet LabelledSet::ofSplit(Split split) const {
    std::vector<std::size_t> positions;
    for (std::size_t position = 0; position < images.size(); ++position) {
        if (images[position].split == split) {
            positions.push_back(position);
        }
    }
    std::ranges::sort(positions, {}, [this](std::size_t position) { return images[position].sourceId; });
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
    return where(
        [&](std::size_t position) { return !seen.contains(images[position].id, images[position].path); });
}

int LabelledSet::boxCount() const {
    std::size_t count = 0;
    for (const DoneImage& image : images) {
        count += image.objects.size();
    }
    return static_cast<int>(count);
}

std::vector<ClassId> LabelledSet::classIds() const {
    return {std::from_range, classes | std::views::transform(&ClassRecord::id)};
}

std::vector<ImageId> LabelledSet::imageIds() const {
    return {std::from_range, images | std::views::transform(&DoneImage::id)};
}

std::vector<LabelledObject> labelledObjectsOf(const std::vector<Label>& labels,
                                              const std::vector<ClassId>& classes) {
    std::vector<LabelledObject> objects;
    objects.reserve(labels.size());
    for (const Label& label : labels) {
        objects.push_back(
            objectOf(label, static_cast<int>(std::ranges::find(classes, label.classId) - classes.begin())));
    }
    return objects;
}

std::vector<Object> objectsOf(const std::vector<Label>& labels, const std::vector<ClassId>& classes) {
    return {std::from_range, labelledObjectsOf(labels, classes)};
}

LabelledSet loadLabelledSet(const Project& project, Revision at) {
    finishUpgrade(project);
    // One fixed revision keeps the three reads consistent while another thread edits.
    const Revision revision = at ? at : project.revision();
    LabelledSet set{.classes = project.classes(revision), .revision = revision};
    std::unordered_map<ClassId, int> classIndices;
    for (const ClassRecord& record : set.classes) {
        classIndices.emplace(record.id, classIndices.size());
    }
    std::unordered_map<ImageId, int> imageIndices;
    for (ImageRecord& image : withCocoIds(project.images(revision))) {
        if (image.state == ImageState::Done) {
            imageIndices[image.id] = set.imageCount();
            set.images.push_back({std::move(image)});
        } else {
            ++set.unfinished;
        }
    }
    for (const Label& label : project.labels(revision)) {
        if (const auto index = imageIndices.find(label.image); index != imageIndices.end()) {
            set.images[index->second].objects.push_back(objectOf(label, classIndices.at(label.classId)));
        }
    }
    return set;
}

Dataset datasetOf(const LabelledSet& set) {
    Dataset dataset;
    for (const ClassRecord& record : set.classes) {
        dataset.classes.push_back({record.name, record.sourceId});
    }
    for (const DoneImage& image : set.images) {
        DatasetImage& made = dataset.images.emplace_back(image.path, image.size, image.declaredSize,
                                                         image.split, image.sourceId, true);
        for (const LabelledObject& object : image.objects) {
            made.objects.push_back({static_cast<const Object&>(object), object.sourceId});
        }
    }
    return dataset;
}

Dataset datasetOfIds(const Project& project, std::optional<Split> split) {
    std::vector<ImageRecord> images = project.images();
    std::erase_if(images, [&](const ImageRecord& image) { return split && image.split != split; });
    std::map<std::int64_t, int> importedWith;
    for (const ImageRecord& image : images) {
        if (image.sourceId) {
            ++importedWith[*image.sourceId];
        }
    }
    LabelledSet set{.classes = project.classes()};
    for (ImageRecord& image : images) {
        if (image.sourceId ? importedWith[*image.sourceId] == 1 : !importedWith.contains(image.id.value)) {
            image.sourceId = image.sourceId.value_or(image.id.value);
            set.images.push_back({std::move(image)});
        }
    }
    return datasetOf(set);
}

} // namespace boxwright
