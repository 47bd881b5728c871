#include "studio/label/prompt_queue.h"

#include <QScopedValueRollback>

#include <expected>

namespace boxwright {

PromptQueue::PromptQueue(Document& document, SegmenterSession& segmenter)
    : document_(document), segmenter_(segmenter) {
    // Queued, so that the document has taken in a bulk edit by then.
    connect(&document, &Document::changed, this, &PromptQueue::goOn, Qt::QueuedConnection);
    connect(&segmenter, &SegmenterSession::changed, this, [this] {
        if (!segmenter_.segmenting() && !segmenter_.loadTask().isRunning()) {
            gestures_.clear();
        }
        goOn();
    });
    connect(&segmenter, &SegmenterSession::encoded, this, [this](ImageId id, const QString& error) {
        if (!error.isEmpty() && !gestures_.empty() && gestures_.front().image == id &&
            !prompting_.isRunning()) {
            gestures_.pop_front();
            document_.notices().postError(error);
        }
        awaitsEncoding_ = false;
        goOn();
    });
}

void PromptQueue::add(Gesture gesture) {
    awaitsEncoding_ = awaitsEncoding_ && !gestures_.empty();
    gestures_.push_back(std::move(gesture));
    goOn();
}

void PromptQueue::setPreview(ImageId image, Work work) {
    preview_ = {image, std::move(work)};
    goOn();
}

void PromptQueue::await(ImageId image, const Box& region) {
    awaitsEncoding_ = true;
    segmenter_.encodeNow(*document_.image(image), region);
}

void PromptQueue::goOn() {
    if (isCalling_) {
        return;
    }
    const auto isFree = [this] { return segmenter_.segmenting() && !prompting_.isRunning(); };
    while (isFree() && !gestures_.empty() && !awaitsEncoding_ && !document_.isBusy()) {
        const QScopedValueRollback calling(isCalling_, true);
        const Gesture& first = gestures_.front();
        if (const Work work = document_.image(first.image) != nullptr ? first.begin() : nullptr) {
            run(first.image, work, true);
        } else {
            gestures_.pop_front();
        }
    }
    if (isFree() && gestures_.empty() && preview_.second && document_.image(preview_.first) != nullptr) {
        run(preview_.first, std::exchange(preview_.second, nullptr), false);
    }
    Q_EMIT changed();
}

void PromptQueue::run(ImageId image, const Work& work, bool isGesture) {
    using Outcome = std::expected<Finish, Box>;
    prompting_.start(
        [work, source = segmenter_.sourceOf(*document_.image(image)), segmenting = segmenter_.segmenting(),
         style = segmenter_.style()](const Task::Context&) -> Outcome {
            try {
                return work(segmenting->quickOutlinerOf(source), *style);
            } catch (const NotEncoded& missing) {
                return std::unexpected(missing.region);
            }
        },
        [this, image, isGesture](const JobResult<Outcome>& result) {
            awaitsEncoding_ = false;
            // During a bulk edit, a gesture stays first in the queue.
            if (document_.image(image) != nullptr && !document_.isBusy()) {
                const QScopedValueRollback calling(isCalling_, true);
                if (result.value && !*result.value) {
                    await(image, result.value->error());
                } else if (isGesture) {
                    gestures_.pop_front();
                    document_.notices().succeeded(result);
                }
                // A preview's failure goes unreported, since the canvas says why an image cannot be read.
                if (result.value && *result.value) {
                    (**result.value)();
                }
            }
            goOn();
        });
}

} // namespace boxwright
