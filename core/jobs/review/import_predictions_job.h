#pragma once

#include "core/jobs/review/predicted_set.h"

namespace boxwright {

struct ImportPredictionsOptions {
    QString project;
    /// COCO results for one split, with the ids that `evaluate` expects.
    QString file;
    Split split = Split::Val;
    /// The file's name by default.
    QString name;
};

struct ImportedPredictions {
    RunRecord run;
    int images = 0;
    int boxes = 0;
    std::vector<Problem> problems;
};

/// Keeps another detector's predictions as a run without a model. Scores that do not lie from 0 to 1, as an
/// SVM's need not, are scaled to do so in the same order.
ImportedPredictions importPredictions(const ImportPredictionsOptions& options);

QString describe(const ImportedPredictions& imported);

} // namespace boxwright
