#pragma once

#include "core/base/letterbox.h"
#include "core/inference/predictor.h"

#include <span>
#include <stop_token>

namespace boxwright {

/// An image as a model takes it: letterboxed to its input or, if it works in tiles, as it is.
struct PreparedImage {
    Image pixels;
    /// The frame of its boxes.
    Size fullSize;
};

/// Runs no network. `image` shows the whole picture, at `fullSize` or shrunk for the input.
PreparedImage prepareImage(Image image, Size fullSize, const ModelSpec& model);
/// How many images to prepare in one go, for speed and within bounds on memory.
std::size_t imagesAtOnce(const ModelSpec& model);

/// The boxes of each image after NMS, in the image's own frame.
std::vector<std::vector<Detection>> findObjects(const Predictor& predictor,
                                                std::span<const PreparedImage* const> images,
                                                const NmsOptions& nms, const std::stop_token& stop = {});

/// One input for a network, with the visible parts of an image's objects, and where the image lies in it.
struct NetworkInput {
    Batch batch;
    Letterbox placement;
};

/// The whole image or, for a model that works in tiles, the tile with the most objects.
NetworkInput networkInputOf(const PreparedImage& image, const ModelSpec& model,
                            const std::vector<Object>& objects);

/// What training would report for the image or, for a model that works in tiles, for its worst part. None
/// for a model without introspection.
std::optional<double> lossOn(const Predictor& predictor, const PreparedImage& image,
                             const std::vector<Object>& objects, const std::stop_token& stop);

} // namespace boxwright
