#pragma once

#include "core/formats/dataset.h"
#include "core/project/project.h"

namespace boxwright {

/// A project's done images with their labels, as of one revision. Every image and class has as its source
/// id the one that a COCO export gives it.
struct LabelledSet {
    Dataset dataset;
    /// Parallel to the dataset's images and classes.
    std::vector<ImageId> imageIds;
    std::vector<ClassId> classIds;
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
    [[nodiscard]] int classCount() const { return static_cast<int>(classIds.size()); }
    [[nodiscard]] int imageCount() const { return static_cast<int>(imageIds.size()); }
    [[nodiscard]] int boxCount() const;
};

inline std::vector<Object> objectsOf(const DatasetImage& image) {
    return {image.objects.begin(), image.objects.end()};
}

/// Labels as objects whose class indices count in `classes`. That of a class not in the list is its size.
std::vector<Object> objectsOf(const std::vector<Label>& labels, const std::vector<ClassId>& classes);

/// The default revision is the latest.
LabelledSet loadLabelledSet(const Project& project, Revision at = {});

} // namespace boxwright
