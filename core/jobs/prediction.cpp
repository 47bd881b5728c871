#include "core/jobs/prediction.h"

#include "core/imaging/decoder.h"
#include "core/metrics/matching.h"
#include "core/pixels/letterboxing.h"

#include <future>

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

std::vector<std::vector<Detection>> propose(const Detector& detector, const Batch& batch,
                                            const NmsOptions& nms) {
    // About ten boxes compete for each object. The limit bounds NMS on a model that is sure of nothing yet.
    return detector.propose(batch, nms.confidence.min(), 10 * nms.limit);
}

/// Before NMS, which then joins what the tiles found.
std::vector<Detection> proposeInTiles(const Detector& detector, const PreparedImage& image,
                                      const NmsOptions& nms, const std::stop_token& stop) {
    const DetectionTiles tiles(image.fullSize, detector.spec().input);
    std::vector<std::vector<Detection>> found;
    for (const Tile& tile : tiles.all()) {
        throwIfStopped(stop);
        const Letterbox placement(image.fullSize, tile);
        for (Detection& proposal :
             found.emplace_back(propose(detector, batchOf(image, tile, {}), nms).front())) {
            proposal.box = placement.imageFromNetwork(proposal.box);
        }
    }
    return tiles.join(found);
}

/// Likewise for letterboxed images, in one batch. One that could not be read is left blank.
std::vector<std::vector<Detection>> proposeAtOnce(const Detector& detector, const PreparedImages& images,
                                                  const NmsOptions& nms) {
    Batch batch(static_cast<int>(images.size()), detector.spec().input);
    for (int index = 0; index < batch.count(); ++index) {
        if (images[index]) {
            std::ranges::copy(images[index]->pixels.pixels, batch.pixelsOf(index).begin());
        }
    }
    std::vector<std::vector<Detection>> proposals = propose(detector, batch, nms);
    for (int index = 0; index < batch.count(); ++index) {
        const Letterbox placement(images[index] ? images[index]->fullSize : batch.imageSize, batch.imageSize);
        for (Detection& proposal : proposals[index]) {
            proposal.box = placement.imageFromNetwork(proposal.box);
        }
    }
    return proposals;
}

} // namespace

PreparedImage prepareImage(Image image, Size fullSize, const ModelSpec& model) {
    if (model.isTiled()) {
        return {std::move(image), fullSize};
    }
    Image letterboxed = Image::blank(model.input);
    drawLetterboxed(image, fullSize, model.input, letterboxed.pixels);
    return {std::move(letterboxed), fullSize};
}

PreparedImages prepareImages(std::span<const ImageFile> files, const ModelSpec& model) {
    PreparedImages prepared;
    for (const auto& [path, labelledSize] : files) {
        try {
            auto [image, fullSize] = decodeImage(
                toPath(path), model.isTiled() ? std::nullopt : std::optional(model.input), model.levels);
            requireSize(toPath(path), fullSize, labelledSize.value_or(fullSize));
            prepared.emplace_back(prepareImage(std::move(image), fullSize, model));
        } catch (const Error& error) {
            prepared.emplace_back(std::unexpected(problemFrom(error)));
        }
    }
    return prepared;
}

std::size_t imagesAtOnce(const ModelSpec& model) {
    return model.isTiled() ? 1 : 8;
}

NetworkInput networkInputOf(const PreparedImage& image, const ModelSpec& model,
                            const std::vector<Object>& objects) {
    if (model.isTiled()) {
        const Tile tile = busiestTile(image.fullSize, model.input, objects);
        return {batchOf(image, tile, objects), {image.fullSize, tile}};
    }
    const Letterbox placement(image.fullSize, model.input);
    std::vector<Object> visible = visibleParts(objects, image.fullSize);
    for (Object& object : visible) {
        object.box = placement.networkFromImage(object.box);
    }
    return {batchOf(image.pixels, std::move(visible)), placement};
}

double lossOn(const Detector& detector, const PreparedImage& image, const std::vector<Object>& objects,
              const std::stop_token& stop) {
    if (!detector.spec().isTiled()) {
        return detector.lossOn(networkInputOf(image, detector.spec(), objects).batch);
    }
    const DetectionTiles tiles(image.fullSize, detector.spec().input);
    double worst = 0;
    for (const Tile& tile : tiles.all()) {
        throwIfStopped(stop);
        worst = std::max(worst, detector.lossOn(batchOf(image, tile, objects)));
    }
    return worst;
}

std::vector<Prediction> predict(const Detector& detector, const PreparedImages& images, const NmsOptions& nms,
                                const std::stop_token& stop) {
    // Images of one tile's size go in one batch too.
    const bool tiled = detector.spec().isTiled() && std::ranges::any_of(images, [&](const auto& image) {
                           return image && image->fullSize != detector.spec().input;
                       });
    const auto proposals =
        tiled ? std::vector<std::vector<Detection>>() : proposeAtOnce(detector, images, nms);
    std::vector<Prediction> predictions;
    predictions.reserve(images.size());
    for (const auto& prepared : images) {
        predictions.push_back(prepared.transform([&](const PreparedImage& image) {
            return suppress(
                tiled ? proposeInTiles(detector, image, nms, stop) : proposals[predictions.size()], nms);
        }));
    }
    return predictions;
}

void predictStream(const Detector& detector, const NmsOptions& nms,
                   const std::function<PreparedImages()>& prepareNext,
                   const std::function<void(Prediction, Size fullSize)>& take, const std::stop_token& stop) {
    for (PreparedImages images = prepareNext(); !images.empty();) {
        throwIfStopped(stop);
        std::future<PreparedImages> next = std::async(std::launch::async, std::cref(prepareNext));
        std::vector<Prediction> predictions = predict(detector, images, nms, stop);
        for (std::size_t index = 0; index < images.size(); ++index) {
            take(std::move(predictions[index]), images[index] ? images[index]->fullSize : Size());
        }
        images = next.get();
    }
}

std::function<PreparedImages()> streamOf(std::span<const ImageFile> files, const ModelSpec& model) {
    return [files, &model] mutable {
        const std::span some = files.first(std::min(files.size(), imagesAtOnce(model)));
        files = files.subspan(some.size());
        return prepareImages(some, model);
    };
}

NmsOptions forScoring(const NmsOptions& nms, int cap) {
    return {.confidence = 0.001, .iou = nms.iou, .classBlind = nms.classBlind, .limit = capsPerImage * cap};
}

} // namespace boxwright
