#include "core/jobs/labelled_set.h"

#include "core/formats/coco_ids.h"

#include <unordered_map>

namespace boxwright {

LabelledSet LabelledSet::select(const std::vector<std::size_t>& positions) const {
    LabelledSet part{.dataset = {.classes = dataset.classes}, .classIds = classIds};
    for (const std::size_t position : positions) {
        part.dataset.images.push_back(dataset.images[position]);
        part.imageIds.push_back(imageIds[position]);
    }
    return part;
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

int LabelledSet::boxCount() const {
    std::size_t count = 0;
    for (const DatasetImage& image : dataset.images) {
        count += image.objects.size();
    }
    return static_cast<int>(count);
}

LabelledSet loadLabelledSet(const Project& project, Revision at) {
    // One fixed revision keeps the three reads consistent while another thread edits.
    const Revision revision = at ? at : project.revision();
    LabelledSet set;
    Dataset& dataset = set.dataset;

    std::unordered_map<ClassId, int> classIndices;
    for (const ClassRecord& record : project.classes(revision)) {
        classIndices[record.id] = set.classCount();
        set.classIds.push_back(record.id);
        dataset.classes.push_back({record.name, record.sourceId});
    }

    std::unordered_map<ImageId, int> imageIndices;
    for (const ImageRecord& image : project.images(revision)) {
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
                {{label.box, classIndices.at(label.classId), label.crowd, label.difficult, label.sourceArea},
                 label.sourceId});
        }
    }

    const CocoIds ids = cocoIds(dataset);
    for (std::size_t index = 0; index < ids.images.size(); ++index) {
        dataset.images[index].sourceId = ids.images[index];
    }
    for (std::size_t index = 0; index < ids.categories.size(); ++index) {
        dataset.classes[index].sourceId = ids.categories[index];
    }
    return set;
}

} // namespace boxwright
