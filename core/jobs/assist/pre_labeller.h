#pragma once

#include "core/jobs/prediction.h"
#include "core/jobs/review/prediction_cache.h"

namespace boxwright {

/// One version of a run's model, which pre-labels images and caches the results with the run.
class PreLabeller {
public:
    /// Throws a Failure unless the run has weights.
    PreLabeller(const Project& project, RunId run, const QString& device = "auto");

    [[nodiscard]] const ModelSpec& model() const { return predictor_->spec(); }
    /// False once the run has other weights.
    [[nodiscard]] bool isOf(const RunFiles& files) const;

    /// For a few images at a time. One that cannot be read gets no entry. A done image's loss is that of
    /// training, but without augmentation, so that it belongs to this image alone.
    PreLabelsByImage predict(const Project& project, const std::vector<ImageRecord>& images,
                             const std::stop_token& stop = {}) const;

private:
    RunRecord run_;
    RunFiles files_;
    Device device_;
    std::unique_ptr<Predictor> predictor_;
};

/// Pre-labels those of the images that the run's model has not seen as they are, in order. Returns how many
/// of them then have pre-labels.
int preLabelAll(const Project& project, RunId run, const std::vector<ImageId>& images,
                const std::stop_token& stop, const OnProgress& onProgress, const QString& device = "auto");

} // namespace boxwright
