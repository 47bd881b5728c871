#include "core/inference/pipeline.h"

#include "core/base/stop.h"
#include "core/pixels/letterboxing.h"

namespace boxwright {
namespace {

Batch batchOf(Image image, std::vector<Object> objects = {}) {
    Batch batch;
    batch.imageSize = image.size;
    batch.pixels = std::move(image.pixels);
    batch.objects.push_back(std::move(objects));
    return batch;
}

Batch batchOf(const PreparedImage& image, const Tile& tile, const std::vector<Object>& objects) {
    return batchOf(cutOut(image.pixels, tile), objectsIn(tile, visibleParts(objects, image.fullSize)));
}

/// About ten boxes compete for each object. The limit bounds NMS on a model that is sure of nothing yet.
int maxProposals(const NmsOptions& nms) {
    return 10 * nms.limit;
}

/// Before NMS, which then joins what the tiles found.
std::vector<Detection> proposeInTiles(const Predictor& predictor, const PreparedImage& image,
                                      const NmsOptions& nms, const std::stop_token& stop) {
    const DetectionTiles tiles(image.fullSize, predictor.spec().input);
    std::vector<std::vector<Detection>> found;
    for (const Tile& tile : tiles.all()) {
        throwIfStopped(stop);
        const Letterbox placement(image.fullSize, tile);
        for (Detection& proposal : found.emplace_back(
                 predictor.propose(batchOf(image, tile, {}), nms.confidence.min(), maxProposals(nms))
                     .front())) {
            proposal.box = placement.imageFromNetwork(proposal.box);
        }
    }
    return tiles.join(found);
}

/// Likewise for letterboxed images. Neighbours of one size go in one batch.
std::vector<std::vector<Detection>> proposeAtOnce(const Predictor& predictor,
                                                  std::span<const PreparedImage* const> images,
                                                  const NmsOptions& nms) {
    std::vector<Batch> batches;
    for (const PreparedImage* image : images) {
        if (batches.empty() || batches.back().imageSize != image->pixels.size) {
            batches.emplace_back(0, image->pixels.size)
                .pixels.reserve(images.size() * image->pixels.pixels.size());
        }
        batches.back().pixels.append_range(image->pixels.pixels);
        batches.back().objects.emplace_back();
    }
    std::vector<std::vector<Detection>> proposals =
        predictor.proposeAll(batches, nms.confidence.min(), maxProposals(nms));
    for (std::size_t index = 0; index < images.size(); ++index) {
        const Letterbox placement(images[index]->fullSize, images[index]->pixels.size);
        for (Detection& proposal : proposals[index]) {
            proposal.box = placement.imageFromNetwork(proposal.box);
        }
    }
    return proposals;
}

/// A model with a dynamic input gets no more padding than its stride needs.
Size inputFor(Size image, const ModelSpec& model) {
    if (!model.dynamicStride) {
        return model.input;
    }
    const Size scaled = Letterbox(image, model.input).scaledSize();
    const auto padded = [stride = *model.dynamicStride](int side) {
        return (side + stride - 1) / stride * stride;
    };
    return {padded(scaled.width), padded(scaled.height)};
}

} // namespace

PreparedImage prepareImage(Image image, Size fullSize, const ModelSpec& model) {
    if (model.isTiled()) {
        return {std::move(image), fullSize};
    }
    Image letterboxed = Image::blank(inputFor(fullSize, model));
    drawLetterboxed(image, fullSize, letterboxed.size, letterboxed.pixels);
    return {std::move(letterboxed), fullSize};
}

std::size_t imagesAtOnce(const ModelSpec& model) {
    return model.isTiled() ? 1 : 8;
}

std::vector<std::vector<Detection>> findObjects(const Predictor& predictor,
                                                std::span<const PreparedImage* const> images,
                                                const NmsOptions& nms, const std::stop_token& stop) {
    // An image of one tile's size needs no cutting.
    const auto needsTiles = [&](const PreparedImage* image) {
        return predictor.spec().isTiled() && image->fullSize != predictor.spec().input;
    };
    std::vector<std::vector<Detection>> found;
    if (std::ranges::any_of(images, needsTiles)) {
        for (const PreparedImage* image : images) {
            found.push_back(proposeInTiles(predictor, *image, nms, stop));
        }
    } else {
        found = proposeAtOnce(predictor, images, nms);
    }
    for (std::vector<Detection>& boxes : found) {
        boxes = suppress(boxes, nms);
    }
    return found;
}

NetworkInput networkInputOf(const PreparedImage& image, const ModelSpec& model,
                            const std::vector<Object>& objects) {
    if (model.isTiled()) {
        const Tile tile = busiestTile(image.fullSize, model.input, objects);
        return {batchOf(image, tile, objects), {image.fullSize, tile}};
    }
    const Letterbox placement(image.fullSize, image.pixels.size);
    std::vector<Object> visible = visibleParts(objects, image.fullSize);
    for (Object& object : visible) {
        object.box = placement.networkFromImage(object.box);
    }
    return {batchOf(image.pixels, std::move(visible)), placement};
}

std::optional<double> lossOn(const Predictor& predictor, const PreparedImage& image,
                             const std::vector<Object>& objects, const std::stop_token& stop) {
    const Introspection* network = predictor.introspection();
    if (network == nullptr) {
        return std::nullopt;
    }
    if (!predictor.spec().isTiled()) {
        return network->lossOn(networkInputOf(image, predictor.spec(), objects).batch);
    }
    const DetectionTiles tiles(image.fullSize, predictor.spec().input);
    double worst = 0;
    for (const Tile& tile : tiles.all()) {
        throwIfStopped(stop);
        worst = std::max(worst, network->lossOn(batchOf(image, tile, objects)));
    }
    return worst;
}

} // namespace boxwright
