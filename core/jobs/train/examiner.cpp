#include "core/jobs/train/examiner.h"

#include "core/base/random.h"
#include "core/jobs/evaluate_job.h"

namespace boxwright {
namespace {

constexpr std::size_t pinnedCount = 4;
constexpr std::size_t batchSize = 8;

/// Shuffled, with some images that have boxes first: those are the pinned ones.
LabelledSet sampleOf(const LabelledSet& set, std::size_t count) {
    const std::vector<int> shuffled = Random{0}.permutation(set.imageCount());
    std::vector<std::size_t> positions(shuffled.begin(), shuffled.end());
    std::size_t pinned = 0;
    for (std::size_t index = 0; index < positions.size() && pinned < pinnedCount; ++index) {
        if (!set.dataset.images[positions[index]].objects.empty()) {
            std::swap(positions[pinned++], positions[index]);
        }
    }
    positions.resize(std::min(count, positions.size()));
    return set.select(positions);
}

std::size_t imagesToKeep(Size input) {
    constexpr std::size_t bytes = 192 << 20;
    return std::clamp<std::size_t>(bytes / Image::byteCount(input), 32, 500);
}

std::vector<Detection> previewOf(std::vector<Detection> bestFirst) {
    constexpr double faintest = 0.03;
    constexpr std::size_t most = 60;
    std::erase_if(bestFirst, [](const Detection& detection) { return detection.score < faintest; });
    bestFirst.resize(std::min(most, bestFirst.size()));
    return bestFirst;
}

} // namespace

Examiner::Examiner(const TrainingPlan& plan)
    : scores_(plan.val.boxCount() > 0),
      set_(scores_ ? sampleOf(plan.val, imagesToKeep(plan.model.spec.input))
                   : sampleOf(plan.train, pinnedCount)) {}

Examiner::Findings Examiner::examine(const Detector& detector, const std::stop_token& stop) {
    Findings findings;
    std::vector<ScoredImage> images = imagesToScore(set_);
    for (std::size_t first = 0; first < images.size(); first += batchSize) {
        throwIfStopped(stop);
        if (first / batchSize == batches_.size()) {
            std::vector<QString> paths;
            for (std::size_t index = first; index < std::min(first + batchSize, images.size()); ++index) {
                paths.push_back(set_.dataset.images[index].path);
            }
            for (const auto& size :
                 batches_.emplace_back(prepareImages(paths, detector.spec().input)).sizes) {
                if (!size && scores_) {
                    problems_.push_back(size.error());
                }
            }
        }
        std::size_t index = first;
        for (Prediction& prediction :
             predict(detector, batches_[first / batchSize], forScoring(detector.spec().nms))) {
            if (prediction) {
                if (index < pinnedCount) {
                    findings.previews[set_.imageIds[index]] = previewOf(*prediction);
                }
                images[index].detections = std::move(*prediction);
            }
            ++index;
        }
    }
    if (scores_) {
        findings.scores = scoreCoco(images, set_.classCount());
    }
    return findings;
}

} // namespace boxwright
