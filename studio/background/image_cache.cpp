#include "studio/background/image_cache.h"

#include "core/imaging/crop.h"

#include <set>

namespace boxwright {

Picture pictureFrom(const Image& image) {
    const auto& [size, pixels] = image;
    Picture picture =
        QImage(pixels.data(), size.width, size.height, size.width * Image::channels, QImage::Format_RGB888)
            .convertToFormat(QImage::Format_RGB32);
    picture.prepare();
    return picture;
}

ImageCache::ImageCache(int side, int megabytes, const LevelWatch& levels)
    : levels_(levels), side_(side), pixels_(qsizetype{megabytes} << 20) {
    connect(&levels, &LevelWatch::changed, this, &ImageCache::reload);
}

void ImageCache::reload() {
    std::set<ImageId> shown;
    for (const QString& key : pixels_.keys()) {
        shown.insert(ImageId{key.section(' ', 0, 0).toLongLong()});
    }
    clear();
    for (const ImageId id : shown) {
        Q_EMIT loaded(id);
    }
}

QString ImageCache::Request::key() const {
    return QString("%1 %2 %3 %4 %5")
        .arg(image.id.value)
        .arg(region.left)
        .arg(region.top)
        .arg(region.right)
        .arg(region.bottom);
}

ImageCache::Entry ImageCache::crop(const ImageRecord& image, const Box& region) {
    const Request request{image, region};
    if (const Picture* pixels = pixels_.object(request.key())) {
        return {*pixels};
    }
    if (const auto error = errors_.find(image.id); error != errors_.end()) {
        return {.error = error->second};
    }
    if (!decoding_.contains(request.key())) {
        // What scrolled out of view long ago is no longer wanted.
        constexpr std::size_t longestQueue = 400;
        std::erase_if(waiting_, [&](const Request& waiting) {
            return waiting.image.id == image.id && waiting.region == region;
        });
        waiting_.push_front(request);
        waiting_.resize(std::min(longestQueue, waiting_.size()));
        QMetaObject::invokeMethod(this, &ImageCache::startWaiting, Qt::QueuedConnection);
    }
    return {};
}

void ImageCache::forgetErrors() {
    errors_.clear();
}

void ImageCache::clear() {
    errors_.clear();
    pixels_.clear();
}

void ImageCache::startWaiting() {
    constexpr std::size_t mostAtOnce = 4;
    for (; !waiting_.empty() && decoding_.size() < mostAtOnce; waiting_.pop_front()) {
        const Request& request = waiting_.front();
        Task* task = decoding_[request.key()] = new Task(Lane::Decoding, this);
        const LevelRule levels = levels_.setting().rule();
        task->start(
            [request, side = side_, levels](const Task::Context&) {
                return pictureFrom(
                    decodeCrop(toPath(request.image.path), request.image.size, request.region, side, levels));
            },
            [this, id = request.image.id, key = request.key(), levels](const JobResult<Picture>& result) {
                decoding_.extract(key).mapped()->deleteLater();
                if (!result.value) {
                    errors_[id] = result.error;
                } else if (levels == levels_.setting().rule()) {
                    // However large, an image and its two neighbours must fit together.
                    pixels_.insert(key, new Picture(*result.value),
                                   std::min(result.value->byteCount(), pixels_.maxCost() / 3));
                }
                Q_EMIT loaded(id);
                startWaiting();
            });
    }
}

} // namespace boxwright
