#pragma once

#include "core/engine/detector.h"
#include "core/jobs/job.h"
#include "core/project/project.h"
#include "core/project/run_list.h"

#include <expected>
#include <span>

namespace boxwright {

struct ImageFile {
    QString path;
    /// If it has labels: a file of another size is then a problem.
    std::optional<Size> labelledSize;
};

/// Image files, decoded and letterboxed for a network.
struct PreparedImages {
    Batch batch;
    /// For each, its full size, or why it could not be read and was left blank.
    std::vector<std::expected<Size, Problem>> sizes;
};

/// Decodes, but does not call LibTorch.
PreparedImages prepareImages(std::span<const ImageFile> files, Size input);

using Prediction = std::expected<std::vector<Detection>, Problem>;

/// The boxes that score over `confidence`, before NMS, in each image's own frame.
std::vector<Prediction> propose(const Detector& detector, const PreparedImages& images, double confidence);

/// The same, after NMS.
std::vector<Prediction> predict(const Detector& detector, const PreparedImages& images,
                                const NmsOptions& nms);

/// The same for any number of files, which are decoded on another thread meanwhile.
std::vector<Prediction> predictFiles(const Detector& detector, std::span<const ImageFile> files,
                                     const NmsOptions& nms, const std::stop_token& stop,
                                     const OnProgress& onProgress);

/// A model's own NMS, but with the confidence floor near zero that scoring needs.
NmsOptions forScoring(const NmsOptions& nms);

/// Takes the class indices of a run's model to those of a class list from another revision.
class ClassMapping {
public:
    ClassMapping(const Project& project, const RunRecord& run, const std::vector<ClassId>& classes);

    /// Drops detections of classes that the list does not have.
    [[nodiscard]] std::vector<Detection> apply(std::vector<Detection> detections) const;

private:
    std::vector<int> indices_;
};

/// The named run or, with none named, the current model. Throws a Failure unless it has weights.
RunRecord runWithModel(const Project& project, RunId run);

} // namespace boxwright
