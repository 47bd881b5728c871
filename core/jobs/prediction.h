#pragma once

#include "core/inference/open_model.h"
#include "core/inference/pipeline.h"
#include "core/jobs/class_mapping.h"
#include "core/jobs/job.h"
#include "core/jobs/run_models.h"

#include <expected>
#include <span>

namespace boxwright {

// Feeds image files to core/inference. A file that cannot be read gives a Problem, and does not stop the
// rest.

struct ImageFile {
    QString path;
    /// If it has labels: a file of another size is then a problem.
    std::optional<Size> labelledSize;
};

using PreparedImages = std::vector<std::expected<PreparedImage, Problem>>;
using Prediction = std::expected<std::vector<Detection>, Problem>;

PreparedImages prepareImages(std::span<const ImageFile> files, const ModelSpec& model);

/// After NMS, in each image's own frame.
std::vector<Prediction> predict(const Predictor& predictor, const PreparedImages& images,
                                const NmsOptions& nms, const std::stop_token& stop = {});

/// The same for all that `prepareNext` gives, on another thread meanwhile, until it gives none.
void predictStream(const Predictor& predictor, const NmsOptions& nms,
                   const std::function<PreparedImages()>& prepareNext,
                   const std::function<void(Prediction, Size fullSize)>& take, const std::stop_token& stop);

/// A `prepareNext` that goes through the files, which must outlive it, as must the model.
std::function<PreparedImages()> streamOf(std::span<const ImageFile> files, const ModelSpec& model);

/// The median time from an image's file to its boxes, one image at a time. None if no file can be read.
std::optional<double> millisecondsPerImage(const Predictor& predictor, std::span<const ImageFile> files,
                                           const std::stop_token& stop);

/// A model's own NMS, but with the confidence floor near zero that scoring needs, and enough boxes for
/// scoring's cap on those of one class.
NmsOptions forScoring(const NmsOptions& nms, int cap);

} // namespace boxwright
