#pragma once

#include "core/jobs/review/box_refs.h"
#include "core/jobs/review/evaluate_job.h"
#include "core/metrics/audit/auditor.h"
#include "studio/document/document.h"

namespace boxwright {

/// One run's predictions against the document's labels, for the GUI thread. It scores in the background at
/// first, and from then on follows each small edit at once.
class ReviewSession : public QObject {
    Q_OBJECT

public:
    explicit ReviewSession(Document& document);

    /// What to show from now on. Nothing happens until the session is active.
    void request(const ReviewOptions& options);
    /// Edits wait while it is not, so that they cost the Label page nothing.
    void setActive(bool active);

    [[nodiscard]] const ReviewOptions& options() const { return options_; }
    [[nodiscard]] WeightsId weights() const { return weights_; }
    /// Null while there is none. The methods below need one.
    [[nodiscard]] const Evaluation* evaluation() const { return loaded_ ? &loaded_->evaluation : nullptr; }
    [[nodiscard]] const Assessment& assessment() const { return loaded_->evaluation.assessment; }
    [[nodiscard]] const LabelledSet& set() const { return loaded_->evaluation.set; }
    [[nodiscard]] const ScoredImage& imageOf(const BoxRef& ref) const {
        return assessment().images()[ref.image];
    }
    [[nodiscard]] std::optional<int> positionOf(ImageId id) const;
    /// By the images' positions.
    [[nodiscard]] const std::vector<std::vector<Suspect>>& suspects() const { return loaded_->suspects; }
    [[nodiscard]] std::vector<Dismissal> dismissalsAt(const BoxRef& ref) const;
    [[nodiscard]] bool isJudged(const BoxRef& ref) const { return !dismissalsAt(ref).empty(); }

    void setThresholds(const Thresholds& thresholds);
    /// Writes the confidences into the model, in the background.
    void saveThresholds();

    Task& task() { return task_; }

Q_SIGNALS:
    /// The evaluation is gone, for the reason given.
    void emptied(const QString& title, const QString& hint);
    /// There is a new evaluation, in which the positions of images and boxes may differ. `changed` follows.
    void replaced();
    /// Its labels, its thresholds or anything else.
    void changed();

private:
    struct Loaded {
        Evaluation evaluation;
        Auditor auditor;
        std::vector<std::vector<Suspect>> suspects;
        Dismissals dismissals;
        std::map<ImageId, int> positions;

        static std::shared_ptr<Loaded> load(const ReviewOptions& options, const Task::Context& context);
    };

    void catchUp();
    /// False when the images that are scored may have changed too, or the labels have outgrown the cap.
    bool applyEdits();
    void score();
    void take(JobResult<std::shared_ptr<Loaded>> result);
    void empty(const QString& title, const QString& hint);

    Document& document_;
    ReviewOptions options_;
    WeightsId weights_;
    std::shared_ptr<Loaded> loaded_;
    bool active_ = false;
    bool stale_ = true;
    /// Edited since scoring began or last caught up.
    std::set<ImageId> edited_;
    Task task_{Lane::Inference};
    Task saving_{Lane::Inference};
};

} // namespace boxwright
