#pragma once

#include "core/jobs/prediction.h"
#include "core/project/run_store.h"

namespace boxwright {

/// One version of a run's model, which looks at images and keeps its impressions in the run's store.
class PreLabeller {
public:
    /// Throws a Failure unless the run has weights.
    PreLabeller(const Project& project, RunId run, const QString& device = "auto");

    [[nodiscard]] const ModelSpec& model() const { return detector_.spec(); }
    /// False once the run has other weights.
    [[nodiscard]] bool isOf(const RunFiles& files) const;

    /// For a few images at a time. One that cannot be read gets no impression. A done image's loss is that of
    /// training, but without augmentation, so that it belongs to this image alone.
    Impressions predict(const Project& project, const std::vector<ImageRecord>& images,
                        const std::stop_token& stop = {}) const;

private:
    RunRecord run_;
    RunFiles files_;
    std::int64_t modelTime_;
    Device device_;
    Detector detector_;
};

/// The stored impression, unless the image's file has been written since.
std::optional<Impression> cachedImpression(const RunStore& store, const ImageRecord& image);

/// Looks at those of the images that the run's model has not seen as they are, in order. Returns how many of
/// them then have an impression.
int preLabelAll(const Project& project, RunId run, const std::vector<ImageId>& images,
                const std::stop_token& stop, const OnProgress& onProgress, const QString& device = "auto");

} // namespace boxwright
