#pragma once

#include "core/base/fingerprint.h"
#include "core/base/model_spec.h"

#include <QString>

#include <unordered_map>

namespace boxwright {

/// What an image's file held.
struct FileContent {
    /// Of its size and times, which are quicker to check than its bytes.
    std::int64_t stamp = 0;
    ContentHash hash{};

    bool operator==(const FileContent&) const = default;
};

/// All that a cached prediction depends on.
struct PredictionKey {
    WeightsId weights;
    /// The processor and the precision.
    QString device;
    FileContent content;
};

/// A model's boxes for suggestions, and the numbers by which images are sorted.
struct PreLabels {
    /// 0 when it found nothing.
    double topScore = 0;
    /// Grows with the boxes that it is unsure of.
    double uncertainty = 0;
    /// Of a done image, under its labels as of `revision`. Only our own networks have a loss.
    std::optional<double> loss;
    /// None unless the image was done.
    Revision revision;
    /// Best first, in the model's class indices.
    std::vector<Detection> boxes;
    /// For each box, the extent of the segmenter's mask, which may be empty. None until that has looked.
    std::vector<Box> extents;

    [[nodiscard]] bool lacksExtents() const { return extents.size() != boxes.size(); }
};

/// A model's boxes down to the faintest, as scoring needs them.
struct ScoringBoxes {
    /// The cap on detections that they are enough for.
    int cap = 0;
    std::vector<Detection> boxes;
};

/// What a model made of one image. Each part is made when it is first needed.
struct CachedPrediction {
    PredictionKey key;
    std::optional<PreLabels> preLabels;
    std::optional<ScoringBoxes> scoring;
};

using PreLabelsByImage = std::unordered_map<ImageId, PreLabels>;

} // namespace boxwright
