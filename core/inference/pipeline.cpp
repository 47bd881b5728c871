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

std::vector<std::vector<Detection>> propose(const Predictor& predictor, const Batch& batch,
                                            const NmsOptions& nms) {
    // About ten boxes compete for each object. The limit bounds NMS on a model that is sure of nothing yet.
    return predictor.propose(batch, nms.confidence.min(), 10 * nms.limit);
}

/// Before NMS, which then joins what the tiles found.
std::vector<Detection> proposeInTiles(const Predictor& predictor, const PreparedImage& image,
                                      const NmsOptions& nms, const std::stop_token& stop) {
    const DetectionTiles tiles(image.fullSize, predictor.spec().input);
    std::vector<std::vector<Detection>> found;
    for (const Tile& tile : tiles.all()) {
        throwIfStopped(stop);
        const Letterbox placement(image.fullSize, tile);
        for (Detection& proposal :
             found.emplace_back(propose(predictor, batchOf(image, tile, {}), nms).front())) {
            proposal.box = placement.imageFromNetwork(proposal.box);
        }
    }
    return tiles.join(found);
}

/// Likewise for letterboxed images of one size, in one batch.
std::vector<std::vector<Detection>> proposeAtOnce(const Predictor& predictor,
                                                  std::span<const PreparedImage* const> images,
                                                  const NmsOptions& nms) {
    Batch batch(static_cast<int>(images.size()), images.front()->pixels.size);
    for (int index = 0; index < batch.count(); ++index) {
        std::ranges::copy(images[index]->pixels.pixels, batch.pixelsOf(index).begin());
    }
    std::vector<std::vector<Detection>> proposals = propose(predictor, batch, nms);
    for (int index = 0; index < batch.count(); ++index) {
        const Letterbox placement(images[index]->fullSize, batch.imageSize);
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
    std::vector<std::vector<Detection>> found;
    while (found.size() < images.size()) {
        const std::span rest = images.subspan(found.size());
        const Size size = rest.front()->pixels.size;
        // An image of one tile's size needs no cutting.
        if (predictor.spec().isTiled() && size != predictor.spec().input) {
            found.push_back(suppress(proposeInTiles(predictor, *rest.front(), nms, stop), nms));
            continue;
        }
        const auto other = std::ranges::find_if(
            rest, [&](const PreparedImage* image) { return image->pixels.size != size; });
        for (const std::vector<Detection>& proposals : proposeAtOnce(predictor, {rest.begin(), other}, nms)) {
            found.push_back(suppress(proposals, nms));
        }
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
