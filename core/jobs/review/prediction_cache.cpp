#include "core/jobs/review/prediction_cache.h"

#include "core/imaging/fingerprinting.h"
#include "core/jobs/job.h"

#include <QFileInfo>
#include <QTimeZone>

namespace boxwright {
namespace {

/// The stamp spares reading a file that was not touched, and the hash keeps one that was only copied.
bool stillHolds(const FileContent& content, const QString& path) {
    const std::optional<std::int64_t> stamp = fileStampOf(path);
    return !stamp || stamp == content.stamp || contentOf(path).hash == content.hash;
}

} // namespace

QString deviceKey(const Device& device) {
    return QString::fromStdString((device.isGpu() ? device.gpuName : device.name()) +
                                  (device.precision == Precision::BFloat16 ? " bf16" : " fp32"));
}

std::optional<std::int64_t> fileStampOf(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile()) {
        return std::nullopt;
    }
    return static_cast<std::int64_t>(qHashMulti(0, file.size(),
                                                file.lastModified(QTimeZone::UTC).toMSecsSinceEpoch(),
                                                file.metadataChangeTime(QTimeZone::UTC).toMSecsSinceEpoch()));
}

FileContent contentOf(const QString& path) {
    const auto read = [&] { return FileContent{fileStampOf(path).value_or(0), hashOf(toPath(path))}; };
    return runJob(read).value.value_or(FileContent());
}

PredictionCache::PredictionCache(const RunFiles& files)
    : modelTime_(files.modelTime()), store_(runJob([&] { return RunStore::open(files); }).value) {}

std::optional<StoredPrediction> PredictionCache::ofTheseWeights(ImageId image) const {
    std::optional<StoredPrediction> stored;
    if (store_) {
        attempt([&] { stored = store_->predictionOf(image); });
    }
    return stored && stored->source.modelTime == modelTime_ ? std::move(stored) : std::nullopt;
}

std::optional<std::vector<Detection>> PredictionCache::find(ImageId image, const QString& path, int cap,
                                                            const Device& device) const {
    std::optional<StoredPrediction> stored = ofTheseWeights(image);
    if (stored && stored->source.cap == cap && stored->source.device == deviceKey(device) &&
        stillHolds(stored->content, path)) {
        return std::move(stored->detections);
    }
    return std::nullopt;
}

std::optional<std::vector<Detection>> PredictionCache::findAtAnyCap(ImageId image,
                                                                    const QString& path) const {
    std::optional<StoredPrediction> stored = ofTheseWeights(image);
    if (stored && (stored->content == FileContent() || stillHolds(stored->content, path))) {
        return std::move(stored->detections);
    }
    return std::nullopt;
}

void PredictionCache::add(ImageId image, const FileContent& content, int cap, const Device& device,
                          const std::vector<Detection>& detections) {
    if (store_ && writable_ && content != FileContent()) {
        writable_ = !attempt([&] {
            store_->addPrediction(image, {{modelTime_, cap, deviceKey(device)}, content, detections});
        });
    }
}

} // namespace boxwright
