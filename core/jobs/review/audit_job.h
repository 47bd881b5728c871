#pragma once

#include "core/jobs/review/predicted_set.h"
#include "core/metrics/audit/auditor.h"

namespace boxwright {

struct AuditOptions : ReviewOptions {
    /// In place of `split`.
    bool allSplits = true;
};

struct LabelledBox {
    QString className;
    Box box;
};

struct SuspectedMistake {
    QString image;
    Split split = Split::Train;
    Mistake mistake = Mistake::Missing;
    double score = 0;
    /// There is always one of them at least.
    std::optional<LabelledBox> label;
    std::optional<LabelledBox> prediction;
};

struct AuditReport {
    /// The likeliest first, without those that a person has dismissed.
    std::vector<SuspectedMistake> mistakes;
    std::vector<Problem> problems;
    /// Sentences on the images that could not be judged.
    QStringList omissions;
};

/// Each split is judged by itself, because a model is surer of the images that it trained on. Throws a
/// Failure when no image can be judged.
AuditReport audit(const AuditOptions& options, const std::stop_token& stop, const OnProgress& onProgress);

} // namespace boxwright
