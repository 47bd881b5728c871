#include "core/jobs/review/prediction_cache.h"

#include "core/imaging/fingerprinting.h"
#include "core/jobs/files.h"
#include "core/jobs/job.h"

namespace boxwright {
namespace {

/// The stamp spares reading a file that was not touched, and the hash keeps one that was only copied. Version
/// 0.1.0 stored neither, nor a device, so its predictions are shown until they are made again.
bool isUntouched(const FileContent& content, const QString& path) {
    return fileStampOf(path).value_or(content.stamp) == content.stamp || content == FileContent();
}

bool stillHolds(const FileContent& content, const QString& path) {
    return isUntouched(content, path) || contentOf(path).hash == content.hash;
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

std::optional<CachedPrediction> PredictionCache::stored(ImageId image) const {
    return store_ ? runJob([&] { return store_->cached(image); }).value.value_or(std::nullopt) : std::nullopt;
}

std::optional<CachedPrediction> PredictionCache::find(ImageId image, const QString& path) const {
    std::optional<CachedPrediction> found = stored(image);
    return found && stillHolds(found->key.content, path) ? std::move(found) : std::nullopt;
}

std::optional<CachedPrediction> PredictionCache::findIfUntouched(ImageId image, const QString& path) const {
    std::optional<CachedPrediction> found = stored(image);
    return found && isUntouched(found->key.content, path) ? std::move(found) : std::nullopt;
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
