#pragma once

#include "core/jobs/segment/teamwork_job.h"
#include "studio/document/document.h"

#include <QTimer>

#include <deque>

namespace boxwright {

/// The segmenter for an open project: it gets the weights, encodes images ahead, and keeps learning the
/// project's style and where it and the current model help each other. It costs nothing until it is started.
class SegmenterSession : public QObject {
    Q_OBJECT

public:
    explicit SegmenterSession(Document& document);

    /// For when it starts; "auto" at first.
    void setDevice(const QString& device) { device_ = device; }
    /// Downloads the weights if need be. Cancelling loadTask() ends that.
    void start();
    /// Only if the weights are on this computer, and only once.
    void startIfAtHand();
    void startFrom(const QString& weightsFile);
    Task& loadTask() { return loading_; }
    /// Why it could not start, if so.
    [[nodiscard]] const QString& fault() const { return fault_; }

    /// Null until it has started.
    [[nodiscard]] const std::shared_ptr<const Segmenting>& segmenting() const { return segmenting_; }
    [[nodiscard]] const SharedStyle& style() const { return style_; }
    [[nodiscard]] bool isLearning() const { return learning_.isRunning(); }
    /// The model to measure teamwork with, if any.
    void follow(RunId run, WeightsId weights);
    /// Null until it is measured. It may be of the run's earlier weights.
    [[nodiscard]] const std::shared_ptr<const Teamwork>& teamwork() const { return teamwork_; }

    [[nodiscard]] SourceImage sourceOf(const ImageRecord& image) const;
    /// Encodes these images in order, in place of the ones asked for before.
    void encodeAhead(const std::vector<ImageId>& images);
    /// Before those, and in place of the last such request. `encoded` follows.
    void encodeNow(const ImageRecord& image, const Box& region);

Q_SIGNALS:
    void changed();
    /// The error is empty unless it failed.
    void encoded(boxwright::ImageId image, const QString& error);

private:
    struct Request {
        ImageRecord image;
        Box region;

        bool operator==(const Request&) const = default;
    };

    void load(const std::function<QString(const Task::Context&)>& getFile);
    void learn();
    void encodeNext();

    Document& document_;
    QString device_ = "auto";
    bool hasTried_ = false;
    QString fault_;
    std::shared_ptr<const Segmenting> segmenting_;

    SharedStyle style_ = std::make_shared<LabelStyle>();
    std::shared_ptr<const Teamwork> teamwork_;
    std::pair<RunId, WeightsId> model_;
    /// What the teamwork was measured on: that model, the number of classes, and the log of the done images.
    std::tuple<std::pair<RunId, WeightsId>, std::size_t, int> measured_;
    Revision learned_;
    /// Lets a few edits gather.
    QTimer relearning_;

    std::optional<Request> urgent_;
    std::deque<Request> ahead_;
    /// What `encoding_` is working on.
    Request current_;

    Task loading_{Lane::Encoding};
    Task encoding_{Lane::Encoding};
    Task learning_{Lane::Styling};
};

} // namespace boxwright
