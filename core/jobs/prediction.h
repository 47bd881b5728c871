#pragma once

#include "core/base/letterbox.h"
#include "core/engine/detector.h"
#include "core/jobs/class_mapping.h"
#include "core/jobs/job.h"
#include "core/jobs/run_models.h"

#include <expected>
#include <span>

namespace boxwright {

struct ImageFile {
    QString path;
    /// If it has labels: a file of another size is then a problem.
    std::optional<Size> labelledSize;
};

/// An image as a model takes it: letterboxed to its input or, if it works in tiles, as it is.
struct PreparedImage {
    Image pixels;
    /// The frame of its boxes.
    Size fullSize;
};

/// In place of one that could not be read, the reason.
using PreparedImages = std::vector<std::expected<PreparedImage, Problem>>;

/// These do not call LibTorch. `image` shows the whole picture, at `fullSize` or shrunk for the input.
PreparedImage prepareImage(Image image, Size fullSize, const ModelSpec& model);
PreparedImages prepareImages(std::span<const ImageFile> files, const ModelSpec& model);
/// How many to prepare in one go, for speed and within bounds on memory.
std::size_t imagesAtOnce(const ModelSpec& model);

/// One input for a network, with the visible parts of an image's objects, and where the image lies in it.
struct NetworkInput {
    Batch batch;
    Letterbox placement;
};

/// At the whole image or, for a model that works in tiles, at the tile with the most objects.
NetworkInput networkInputOf(const PreparedImage& image, const ModelSpec& model,
                            const std::vector<Object>& objects);

/// What training would report for the image or, for a model that works in tiles, for its worst part.
double lossOn(const Detector& detector, const PreparedImage& image, const std::vector<Object>& objects,
              const std::stop_token& stop);

using Prediction = std::expected<std::vector<Detection>, Problem>;

/// After NMS, in each image's own frame.
std::vector<Prediction> predict(const Detector& detector, const PreparedImages& images, const NmsOptions& nms,
                                const std::stop_token& stop = {});

/// The same for all that `prepareNext` gives, on another thread meanwhile, until it gives none.
void predictStream(const Detector& detector, const NmsOptions& nms,
                   const std::function<PreparedImages()>& prepareNext,
                   const std::function<void(Prediction, Size fullSize)>& take, const std::stop_token& stop);

/// A `prepareNext` that goes through the files, which must outlive it, as must the model.
std::function<PreparedImages()> streamOf(std::span<const ImageFile> files, const ModelSpec& model);

/// A model's own NMS, but with the confidence floor near zero that scoring needs, and enough boxes for
/// scoring's cap on those of one class.
NmsOptions forScoring(const NmsOptions& nms, int cap);

} // namespace boxwright
