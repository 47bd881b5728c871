#include "core/jobs/prediction.h"

#include "core/imaging/decoder.h"
#include "core/metrics/matching.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

#include <future>

namespace boxwright {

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

std::vector<Prediction> predict(const Predictor& predictor, const PreparedImages& images,
                                const NmsOptions& nms, const std::stop_token& stop) {
    std::vector<const PreparedImage*> readable;
    for (const auto& image : images) {
        if (image) {
            readable.push_back(&*image);
        }
    }
    std::vector<std::vector<Detection>> found = findObjects(predictor, readable, nms, stop);
    std::vector<Prediction> predictions;
    predictions.reserve(images.size());
    for (auto next = found.begin(); const auto& image : images) {
        predictions.push_back(image.transform([&](const PreparedImage&) { return std::move(*next++); }));
    }
    return predictions;
}

void predictStream(const Predictor& predictor, const NmsOptions& nms,
                   const std::function<PreparedImages()>& prepareNext,
                   const std::function<void(Prediction, Size fullSize)>& take, const std::stop_token& stop) {
    for (PreparedImages images = prepareNext(); !images.empty();) {
        throwIfStopped(stop);
        std::future<PreparedImages> next = std::async(std::launch::async, std::cref(prepareNext));
        std::vector<Prediction> predictions = predict(predictor, images, nms, stop);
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

std::optional<double> millisecondsPerImage(const Predictor& predictor, std::span<const ImageFile> files,
                                           const std::stop_token& stop) {
    // The first calls are slow, and too few to move the median. A slow model gets fewer.
    const QDeadlineTimer enough(std::chrono::seconds(3));
    std::vector<double> times;
    for (std::size_t index = 0; !files.empty() && index < (enough.hasExpired() ? 3U : 21U); ++index) {
        throwIfStopped(stop);
        QElapsedTimer timer;
        timer.start();
        const PreparedImages one = prepareImages(files.subspan(index % files.size(), 1), predictor.spec());
        if (predict(predictor, one, predictor.spec().nms).front()) {
            times.push_back(std::chrono::duration<double, std::milli>(timer.durationElapsed()).count());
        }
    }
    std::ranges::sort(times);
    return times.empty() ? std::nullopt : std::optional(times[times.size() / 2]);
}

NmsOptions forScoring(const NmsOptions& nms, int cap) {
    return {.confidence = 0.001, .iou = nms.iou, .classBlind = nms.classBlind, .limit = capsPerImage * cap};
}

} // namespace boxwright
