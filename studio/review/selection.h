#pragma once

#include "core/jobs/text/model_wording.h"
#include "studio/review/review_session.h"

#include <variant>

namespace boxwright {

struct TruePositive {
    bool operator==(const TruePositive&) const = default;
};

/// One row of the queue.
struct QueueItem : BoxRef {
    std::variant<TruePositive, ErrorType, Mistake, ImageOutcome> kind;
    /// Its cost, or how likely a mistake it is.
    double weight = 0;

    [[nodiscard]] Explained explanation() const;
    /// Something is wrong here, with the model or with the labels.
    [[nodiscard]] bool isDisagreement() const {
        return std::holds_alternative<ErrorType>(kind) || std::holds_alternative<Mistake>(kind);
    }
};

QueueItem itemOf(const Finding& finding, const ReviewSession& session);

/// Which objects or images the queue holds. It stays the same as labels and thresholds change.
struct Selection {
    QString title;
    std::function<std::vector<QueueItem>(const ReviewSession&)> collect;

    /// These two are for working through, so they leave out what has been judged.
    static Selection errorsToJudge();
    static Selection labelMistakes();
    static Selection judged();

    /// These hold exactly what a number counts.
    static Selection findings(const QString& title, const std::function<bool(const Finding&)>& accepts);
    static Selection truePositives();
    static Selection falsePositives();
    static Selection falseNegatives();
    static Selection errorType(ErrorType type);
    static Selection falseNegativesOfSize(ObjectSize size);
    static Selection images(ImageOutcome outcome);
    /// Either class may be `background`.
    static Selection confusion(const LabelledSet& set, int labelClass, int predictedClass);
    static Selection ofClass(const LabelledSet& set, int classIndex);
    /// Of one class or of all, judged or not.
    static Selection errorsOf(const LabelledSet& set, std::optional<int> classIndex);

    Q_DECLARE_TR_FUNCTIONS(Selection)
};

} // namespace boxwright
