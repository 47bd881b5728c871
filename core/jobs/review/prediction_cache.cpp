#include "core/jobs/review/prediction_cache.h"

#include "core/imaging/fingerprinting.h"
#include "core/jobs/files.h"
#include "core/jobs/job.h"

namespace boxwright {
namespace {

/// The stamp spares reading a file that was not touched, and the hash keeps one that was only copied. Version
/// 0.1.0 stored neither, nor a device, so its predictions are shown until they are made again.
bool stillHolds(const FileContent& content, const QString& path) {
    const std::optional<std::int64_t> stamp = fileStampOf(path);
    return !stamp || stamp == content.stamp || content == FileContent() ||
           contentOf(path).hash == content.hash;
}

/// Tells apart the processors and precisions that can give different boxes, such as "cpu fp32".
QString deviceKey(const Device& device) {
    return QString::fromStdString((device.isGpu() ? device.gpuName : device.name()) +
                                  (device.precision == Precision::BFloat16 ? " bf16" : " fp32"));
}

} // namespace

FileContent contentOf(const QString& path) {
    const auto read = [&] { return FileContent{fileStampOf(path).value_or(0), hashOf(toPath(path))}; };
    return runJob(read).value.value_or(FileContent());
}

PredictionKey PredictionSource::keyFor(const FileContent& content) const {
    return {weights, deviceKey(device), content};
}

bool PredictionSource::wouldRepeat(const PredictionKey& key, const QString& path) const {
    return key.weights == weights && key.device == deviceKey(device) && stillHolds(key.content, path);
}

PredictionCache::PredictionCache(const RunFiles& files)
    : store_(runJob([&] { return RunStore::open(files); }).value) {}

std::optional<CachedPrediction> PredictionCache::find(ImageId image, const QString& path) const {
    std::optional<CachedPrediction> stored;
    if (store_) {
        attempt([&] { stored = store_->cached(image); });
    }
    return stored && stillHolds(stored->key.content, path) ? std::move(stored) : std::nullopt;
}

std::optional<std::vector<Detection>> PredictionCache::findForScoring(ImageId image, const QString& path,
                                                                      const PredictionSource& source,
                                                                      int cap) const {
    std::optional<CachedPrediction> stored = find(image, path);
    if (stored && stored->scoring && stored->scoring->cap == cap && stored->key.weights == source.weights &&
        stored->key.device == deviceKey(source.device)) {
        return std::move(stored->scoring->boxes);
    }
    return std::nullopt;
}

void PredictionCache::add(ImageId image, const CachedPrediction& prediction) {
    if (store_ && writable_ && prediction.key.content != FileContent()) {
        writable_ = !attempt([&] { store_->cache(image, prediction); });
    }
}

} // namespace boxwright
