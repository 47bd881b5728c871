#pragma once

#include "studio/assist/segmenter_session.h"

namespace boxwright {

/// Answers gestures in the background and in order, so that none is lost while its image is being encoded. In
/// between, it answers the latest request for a preview.
class PromptQueue : public QObject {
    Q_OBJECT

public:
    /// Runs on the GUI thread, while the image is still in the project.
    using Finish = std::function<void()>;
    /// Runs on the prompting lane, and again each time that it has had to wait for a region.
    using Work = std::function<Finish(const Outliner&, const LabelStyle&)>;

    struct Gesture {
        ImageId image;
        /// To show while it waits.
        std::optional<Box> marker;
        /// Called when its turn has come, so that it sees what those before it did. Null means nothing to do.
        std::function<Work()> begin;
    };

    PromptQueue(Document& document, SegmenterSession& segmenter);

    void add(Gesture gesture);
    [[nodiscard]] const std::deque<Gesture>& gestures() const { return gestures_; }
    /// In place of the one before, unless that has begun. It is dropped if it has to wait; null asks for
    /// none.
    void setPreview(ImageId image, Work work);

    /// Has a region encoded before all else.
    void await(ImageId image, const Box& region);
    [[nodiscard]] bool awaitsEncoding() const { return awaitsEncoding_; }

Q_SIGNALS:
    void changed();

private:
    void goOn();
    void run(ImageId image, const Work& work, bool isGesture);

    Document& document_;
    SegmenterSession& segmenter_;
    std::deque<Gesture> gestures_;
    std::pair<ImageId, Work> preview_;
    bool awaitsEncoding_ = false;
    /// The signals of a gesture's edit must not begin the next one.
    bool isCalling_ = false;
    Task prompting_{Lane::Prompting};
};

} // namespace boxwright
