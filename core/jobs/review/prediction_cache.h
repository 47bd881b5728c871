#pragma once

#include "core/engine/device.h"
#include "core/project/run_store.h"

namespace boxwright {

/// Call it before the image is decoded, so that a file that changes meanwhile can only look out of date. It
/// is empty for a file that cannot be read.
FileContent contentOf(const QString& path);

/// The weights and the device that make predictions.
struct PredictionSource {
    WeightsId weights;
    Device device;

    [[nodiscard]] PredictionKey keyFor(const FileContent& content) const;
    /// Whether it would predict the same for the file as it is now. A file that is missing keeps its
    /// predictions.
    [[nodiscard]] bool wouldRepeat(const PredictionKey& key, const QString& path) const;
};

/// What a run's model has made of images, for scoring and for suggestions. It can all be made again, so a
/// store that cannot be read or written, as on a read-only or full disk, is no error.
class PredictionCache {
public:
    explicit PredictionCache(const RunFiles& files);

    /// Of any weights and device, but none once the image's file has other content.
    [[nodiscard]] std::optional<CachedPrediction> find(ImageId image, const QString& path) const;
    /// Likewise, but none once the file was so much as copied. It reads no image, so the GUI thread may call
    /// it.
    [[nodiscard]] std::optional<CachedPrediction> findIfUntouched(ImageId image, const QString& path) const;
    /// Only those that scoring would make again.
    [[nodiscard]] std::optional<std::vector<Detection>>
    findForScoring(ImageId image, const QString& path, const PredictionSource& source, int cap) const;
    /// Stores it at once, so that a job that is interrupted keeps it.
    void add(ImageId image, const CachedPrediction& prediction);

private:
    [[nodiscard]] std::optional<CachedPrediction> stored(ImageId image) const;

    std::optional<RunStore> store_;
    bool writable_ = true;
};

} // namespace boxwright
