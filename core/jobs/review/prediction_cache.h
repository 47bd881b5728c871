#pragma once

#include "core/engine/device.h"
#include "core/project/run_store.h"

namespace boxwright {

/// Tells apart the processors and precisions that can give different boxes, such as "cpu fp32".
QString deviceKey(const Device& device);

/// Changes whenever the file is written, even if its size and modification time are kept. None when the file
/// is missing.
std::optional<std::int64_t> fileStampOf(const QString& path);

/// Call it before the image is decoded, so that a file that changes meanwhile can only look out of date. It
/// is empty for a file that cannot be read.
FileContent contentOf(const QString& path);

/// The predictions that a run has stored for the weights that it has now. They can all be made again, so a
/// store that cannot be read or written, as on a read-only or full disk, is no error.
class PredictionCache {
public:
    /// Make it before the weights are read, so that newer weights can only make the predictions look old.
    explicit PredictionCache(const RunFiles& files);

    /// None once the image's file has other content. A file that is missing keeps its predictions.
    [[nodiscard]] std::optional<std::vector<Detection>> find(ImageId image, const QString& path, int cap,
                                                             const Device& device) const;
    /// Likewise from any device and at any cap, which is close enough for choosing a confidence. Predictions
    /// that were stored without their file's content count too.
    [[nodiscard]] std::optional<std::vector<Detection>> findAtAnyCap(ImageId image,
                                                                     const QString& path) const;

    /// They are stored at once, so a job that is interrupted keeps them.
    void add(ImageId image, const FileContent& content, int cap, const Device& device,
             const std::vector<Detection>& detections);

private:
    [[nodiscard]] std::optional<StoredPrediction> ofTheseWeights(ImageId image) const;

    std::int64_t modelTime_;
    std::optional<RunStore> store_;
    bool writable_ = true;
};

} // namespace boxwright
