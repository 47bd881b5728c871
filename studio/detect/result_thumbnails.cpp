#include "studio/detect/result_thumbnails.h"

#include "studio/background/image_cache.h"

namespace boxwright {
namespace {

constexpr int side = 240;
/// About two screens. Rows that were scrolled past are forgotten.
constexpr std::size_t mostWaiting = 40;

} // namespace

QImage ResultThumbnails::of(int row, const FrameResult& result) {
    if (const QImage* picture = pictures_.object(row)) {
        return *picture;
    }
    std::erase_if(waiting_, [row](const auto& request) { return request.first == row; });
    waiting_.emplace_back(row, FrameResult{result.file, result.frame, result.size});
    if (waiting_.size() > mostWaiting) {
        waiting_.pop_front();
    }
    loadNext();
    return {};
}

void ResultThumbnails::reset(const LevelRule& levels) {
    levels_ = levels;
    pictures_.clear();
    waiting_.clear();
    reader_ = std::make_shared<PictureReader>();
    task_ = std::make_unique<Task>(Lane::Decoding);
}

void ResultThumbnails::loadNext() {
    std::erase_if(waiting_, [this](const auto& request) { return pictures_.contains(request.first); });
    if (task_->isRunning() || waiting_.empty()) {
        return;
    }
    task_->start(
        [result = waiting_.back().second, reader = reader_, levels = levels_](const Task::Context& context) {
            return pictureFrom(reader->read(result, side, levels, context.stop()))
                .pixels()
                .scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        },
        [this, row = waiting_.back().first](const JobResult<QImage>& picture) {
            pictures_.insert(row, new QImage(picture.value.value_or(QImage())));
            Q_EMIT loaded();
            loadNext();
        });
}

} // namespace boxwright
