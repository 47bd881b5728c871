#include "core/jobs/review/model_predictions.h"

#include "core/jobs/review/prediction_cache.h"

namespace boxwright {
namespace {

/// Holds many images' detections in a few large blocks while a network runs. A small allocation for each
/// image would stay between the network's large ones, and keep the heap from using their memory again.
class DetectionBlocks {
public:
    explicit DetectionBlocks(std::size_t images) { entries_.reserve(images); }

    void add(std::size_t position, const std::vector<Detection>& detections) {
        constexpr std::size_t blockSize = 1 << 17;
        if (blocks_.empty() || blocks_.back().size() + detections.size() > blocks_.back().capacity()) {
            blocks_.emplace_back().reserve(std::max(blockSize, detections.size()));
        }
        entries_.push_back({position, blocks_.size() - 1, blocks_.back().size(), detections.size()});
        blocks_.back().append_range(detections);
    }

    /// Frees each block once it is copied.
    void moveInto(std::vector<Prediction>& predictions) {
        for (const auto& [position, block, offset, count] : entries_) {
            if (block > 0) {
                blocks_[block - 1] = std::vector<Detection>();
            }
            predictions[position].emplace().assign_range(std::span(blocks_[block]).subspan(offset, count));
        }
    }

private:
    struct Entry {
        std::size_t position;
        std::size_t block;
        std::size_t offset;
        std::size_t count;
    };

    std::vector<std::vector<Detection>> blocks_;
    std::vector<Entry> entries_;
};

} // namespace

std::vector<Prediction> predictionsOfModel(const RunFiles& files, const LabelledSet& set, int cap,
                                           const Device& device, const std::stop_token& stop,
                                           const OnProgress& onProgress) {
    PredictionCache cache(files);
    PredictionSource source{weightsOf(files), device};
    std::vector<Prediction> predictions(set.images.size());
    std::vector<std::size_t> positions;
    std::vector<ImageFile> unknown;
    for (std::size_t position = 0; position < predictions.size(); ++position) {
        throwIfStopped(stop);
        const DoneImage& image = set.images[position];
        if (auto stored = cache.findForScoring(image.id, image.path, source, cap)) {
            predictions[position] = std::move(*stored);
        } else {
            positions.push_back(position);
            unknown.push_back({image.path, image.size});
        }
    }
    if (unknown.empty()) {
        return predictions;
    }

    const std::unique_ptr<Predictor> predictor = openRun(files, device);
    // Training may have written newer weights meanwhile.
    source.weights = predictor->header().weights;
    std::vector<FileContent> contents(unknown.size());
    std::size_t prepared = 0;
    const std::function<PreparedImages()> decodeNext = streamOf(unknown, predictor->spec());
    const auto prepareNext = [&] {
        for (const std::size_t end = std::min(unknown.size(), prepared + imagesAtOnce(predictor->spec()));
             prepared < end; ++prepared) {
            contents[prepared] = contentOf(unknown[prepared].path);
        }
        return decodeNext();
    };

    DetectionBlocks made(unknown.size());
    Progress progress{.stage = QCoreApplication::translate("Predicting", "Detecting"),
                      .total = static_cast<int>(unknown.size())};
    onProgress(progress);
    const auto take = [&](Prediction prediction, Size /*fullSize*/) {
        const std::size_t position = positions[progress.done];
        if (prediction) {
            cache.add(set.images[position].id, {.key = source.keyFor(contents[progress.done]),
                                                .scoring = ScoringBoxes{cap, *prediction}});
            made.add(position, *prediction);
        } else {
            predictions[position] = std::move(prediction);
        }
        ++progress.done;
        onProgress(progress);
    };
    predictStream(*predictor, forScoring(predictor->spec().nms, cap), prepareNext, take, stop);
    made.moveInto(predictions);
    return predictions;
}

} // namespace boxwright
