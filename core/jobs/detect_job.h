#pragma once

#include "core/jobs/prediction.h"

#include <QStringList>

namespace boxwright {

struct DetectOptions {
    /// A model file, or a project for its current model.
    QString model;
    /// Images and folders of them.
    QStringList inputs;
    /// These default to the model's own.
    std::optional<double> confidence;
    std::optional<double> iou;
    std::optional<bool> classBlind;
    QString device = "auto";
};

struct DetectReport {
    QStringList classNames;
    QStringList images;
    /// Parallel to the images.
    std::vector<Prediction> predictions;
};

DetectReport detect(const DetectOptions& options, const std::stop_token& stop, const OnProgress& onProgress);

} // namespace boxwright
