#pragma once

#include "core/formats/dataset.h"
#include "core/project/project.h"

namespace boxwright {

struct LabelledObject : Object {
    LabelId id;
    std::optional<std::int64_t> sourceId;
    Placer placedBy = Placer::Person;

    bool operator==(const LabelledObject&) const = default;
};

/// A done image. Its `sourceId` is the id that a COCO export gives it.
struct DoneImage : ImageRecord {
    /// Class indices count in the set's classes.
    std::vector<LabelledObject> objects;
};

/// A project's done images with their labels, as of one revision.
struct LabelledSet {
    std::vector<ClassRecord> classes;
    std::vector<DoneImage> images;
    /// Images that were left out because they are not done.
    int unfinished = 0;
    Revision revision;

    /// The images of one split, in order of COCO id, which is how COCO's scoring settles ties.
    [[nodiscard]] LabelledSet ofSplit(Split split) const;
    /// Without the images that a run, or one that it started from, trained on or is about to, and without
    /// their copies. It reads no image file, so a job calls surveyLabelledFiles() first.
    [[nodiscard]] LabelledSet unseenBy(const Project& project, RunId run,
                                       const std::vector<ImageId>& aboutToTrain = {}) const;
    /// The images at these positions, in this order.
    [[nodiscard]] LabelledSet select(const std::vector<std::size_t>& positions) const;
    /// Those whose position `keeps` accepts.
    [[nodiscard]] LabelledSet where(const std::function<bool(std::size_t)>& keeps) const;
    [[nodiscard]] int classCount() const { return static_cast<int>(classes.size()); }
    [[nodiscard]] int imageCount() const { return static_cast<int>(images.size()); }
    [[nodiscard]] int boxCount() const;
    [[nodiscard]] std::vector<ClassId> classIds() const;
    [[nodiscard]] std::vector<ImageId> imageIds() const;
};

inline std::vector<Object> objectsOf(const DoneImage& image) {
    return {image.objects.begin(), image.objects.end()};
}

/// A label whose class is not in the list gets the index classes.size().
std::vector<LabelledObject> labelledObjectsOf(const std::vector<Label>& labels,
                                              const std::vector<ClassId>& classes);
/// The same without their ids.
std::vector<Object> objectsOf(const std::vector<Label>& labels, const std::vector<ClassId>& classes);

/// The default revision is the latest.
LabelledSet loadLabelledSet(const Project& project, Revision at = {});

/// For the writers and readers of label files.
Dataset datasetOf(const LabelledSet& set);
/// Likewise the images in any state, without boxes, that a COCO id names beyond doubt. Ids are unique only
/// within a split, so one that is shared goes to the one image that was imported with it, or else to none.
Dataset datasetOfIds(const Project& project, std::optional<Split> split);

} // namespace boxwright
