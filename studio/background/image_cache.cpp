#include "studio/background/image_cache.h"

#include "core/imaging/decoder.h"

namespace boxwright {
namespace {

QImage decode(const ImageRecord& record, int side) {
    const DecodedImage decoded = decodeImage(toPath(record.path), Size{side, side});
    requireSize(toPath(record.path), decoded.fullSize, record.size);
    const Size size = decoded.image.size;
    return QImage(decoded.image.pixels.data(), size.width, size.height, size.width * Image::channels,
                  QImage::Format_RGB888)
        .convertToFormat(QImage::Format_RGB32);
}

} // namespace

ImageCache::ImageCache(int side, int megabytes, QObject* parent)
    : QObject(parent), side_(side), pixels_(qsizetype{megabytes} << 20) {}

ImageCache::Picture ImageCache::picture(const ImageRecord& image) {
    if (const QImage* pixels = pixels_.object(image.id.value)) {
        return {.pixels = *pixels};
    }
    if (const auto error = errors_.find(image.id); error != errors_.end()) {
        return {.error = error->second};
    }
    if (!decoding_.contains(image.id)) {
        // What scrolled out of view long ago is no longer wanted.
        constexpr std::size_t longestQueue = 400;
        std::erase_if(waiting_, [&](const ImageRecord& waiting) { return waiting.id == image.id; });
        waiting_.push_front(image);
        waiting_.resize(std::min(longestQueue, waiting_.size()));
        QMetaObject::invokeMethod(this, &ImageCache::startWaiting, Qt::QueuedConnection);
    }
    return {};
}

void ImageCache::forgetErrors() {
    errors_.clear();
}

void ImageCache::startWaiting() {
    constexpr std::size_t mostAtOnce = 4;
    for (; !waiting_.empty() && decoding_.size() < mostAtOnce; waiting_.pop_front()) {
        const ImageRecord& image = waiting_.front();
        Task* task = decoding_[image.id] = new Task(Lane::Decoding, this);
        task->start([image, side = side_](const Task::Context&) { return decode(image, side); },
                    [this, id = image.id](const JobResult<QImage>& result) {
                        decoding_.extract(id).mapped()->deleteLater();
                        if (result.value) {
                            // However large, an image and its two neighbours must fit together.
                            pixels_.insert(id.value, new QImage(*result.value),
                                           std::min(result.value->sizeInBytes(), pixels_.maxCost() / 3));
                        } else {
                            errors_[id] = result.error;
                        }
                        Q_EMIT loaded(id);
                        startWaiting();
                    });
    }
}

} // namespace boxwright
