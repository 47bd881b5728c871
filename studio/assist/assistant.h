#pragma once

#include "core/jobs/assist/suggestions.h"
#include "core/jobs/review/prediction_cache.h"
#include "studio/assist/segmenter_session.h"
#include "studio/document/run_watcher.h"

#include <deque>

namespace boxwright {

class PreLabeller;

/// What the project's current model says about images: its suggestions, and what they can be sorted by. The
/// model runs in the background, and its pre-labels are cached with its run.
class Assistant : public QObject {
    Q_OBJECT

public:
    /// Whether an image gets suggestions, or why not.
    enum class Offer { Suggests, NoModel, Done, Scored, WantedForVal };

    /// What the image list needs the model to have seen.
    struct Needs {
        bool scores = false;
        bool losses = false;
        bool use = false;

        bool operator==(const Needs&) const = default;
    };

    Assistant(Document& document, RunWatcher& runs, SegmenterSession& segmenter);

    /// None until there is one and it is ready.
    [[nodiscard]] RunId run() const { return model_ ? model_->run : RunId(); }
    [[nodiscard]] Offer offerFor(ImageId image);
    /// Also on val and test images, where they flatter the score. Off at first.
    void setSuggestsOnScored(bool suggests);
    /// Taken off the confidences; 0 at first.
    void setLeniency(double leniency);
    /// Whether the model makes no suggestions, since they would save no time.
    [[nodiscard]] bool isTooWeak() const {
        return model_ && model_->suggester->isTooWeak() && leniency_ <= 0;
    }
    /// On at first, but it needs the segmenter's weights to be at hand.
    void setTightens(bool tightens);
    /// Null unless it is on, and helps some class.
    [[nodiscard]] std::shared_ptr<const Tightening> tightening() const;
    [[nodiscard]] const QString& device() const { return device_; }
    /// Where the model runs from now on; "auto" at first.
    void setDevice(const QString& device);

    /// None until the model has seen the image. It may be of earlier weights.
    [[nodiscard]] std::optional<PreLabels> preLabelsOf(ImageId image);
    /// The model's, if the offer is to suggest, and those that the project keeps for an image that is not
    /// done.
    [[nodiscard]] std::vector<Suggestion> suggest(ImageId image, const std::optional<PreLabels>& preLabels,
                                                  const std::vector<Label>& labels,
                                                  const Tightening* tightening);
    /// The model's boxes that may prompt the segmenter. An image that scores the model, or may come to, has
    /// none.
    [[nodiscard]] std::vector<Hint> hintsFor(ImageId image, const std::vector<Label>& labels);
    /// Accepts the stored suggestions of these images, as one step.
    void acceptAll(const std::vector<ImageId>& images);

    /// Notes how many suggestions a finished image had, and how many of them stayed as they were.
    void countKept(int kept, int suggested);
    /// Over the last few finished images that had any.
    [[nodiscard]] std::optional<double> keptShare() const;

    /// Pre-labels these few first, in order, in place of the ones asked for before. `preLabelled` follows for
    /// each.
    void preLabelFirst(const std::vector<ImageId>& images);
    /// Pre-labels those of any number of images that are not done, at low priority.
    void preLabel(const std::vector<ImageId>& images);
    /// Keeps the rankings up to date for them, also as the model changes.
    void setNeeds(const Needs& needs);
    [[nodiscard]] const Rankings& rankings() const { return rankings_; }
    Task& sweepTask() { return sweeping_; }

Q_SIGNALS:
    /// Any image's offer or suggestions may have changed.
    void changed();
    void preLabelled(boxwright::ImageId image);
    /// Its pre-labels have got their extents.
    void tightened(boxwright::ImageId image);
    void rankingsChanged();

private:
    struct Model {
        RunId run;
        WeightsId weights;
        std::shared_ptr<const Suggester> suggester;
        PredictionCache cache;
    };

    /// The offer to an image that is not done, whether or not there is a model.
    [[nodiscard]] Offer offerBySplit(int position);
    /// The same, whatever the user has asked for.
    [[nodiscard]] Offer strictOffer(int position);
    void followRuns();
    void preLabelNext();
    void tightenNext();
    void tightenPreLabelled();
    void sweepForNeeds();
    void sweep(std::vector<ImageId> images, bool preLabels);
    void readRankings();

    Document& document_;
    RunWatcher& runs_;
    SegmenterSession& segmenter_;
    std::optional<Model> model_;
    /// The run and weights that are loaded or loading.
    std::pair<RunId, WeightsId> followed_;
    bool suggestsOnScored_ = false;
    double leniency_ = 0;
    bool tightens_ = true;
    /// Kept and suggested, by image.
    std::deque<std::pair<int, int>> kept_;
    QString device_ = "auto";
    Needs needs_;
    /// Then the sweep is the user's own, and the needs wait for it.
    bool preLabelling_ = false;
    Rankings rankings_;
    std::deque<ImageId> waiting_;
    std::deque<ImageId> toTighten_;
    /// Those that the user has had pre-labelled, until their tightening begins.
    std::vector<ImageId> preLabelled_;
    /// Those that this model has failed on, which it does not try again.
    std::set<ImageId> unseeable_;
    /// Used on the inference lane only.
    std::shared_ptr<std::unique_ptr<PreLabeller>> preLabeller_;
    QDeadlineTimer nextRanking_;
    Task loading_{Lane::Reading};
    Task ranking_{Lane::Reading};
    Task firstTask_{Lane::Inference};
    Task tightenTask_{Lane::Inference};
    Task sweeping_{Lane::Sweeping};
};

} // namespace boxwright
