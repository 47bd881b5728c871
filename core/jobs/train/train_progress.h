#pragma once

#include "core/base/ids.h"
#include "core/formats/dataset.h"
#include "core/jobs/train/pause_switch.h"

#include <QStringList>

#include <functional>

namespace boxwright {

struct TrainProgress {
    enum class Stage { Surveying, Downloading, Starting, Training, Paused, Scoring };

    /// None while surveying the image files, or downloading.
    RunId run;
    Stage stage = Stage::Starting;
    /// From 0 to 1.
    double fraction = 0;
    double epoch = 0;
    double secondsLeft = 0;
    double imagesPerSecond = 0;
    std::optional<double> loss;
    std::optional<double> map50;
    /// What will train and where; only in the one call of the stage Starting.
    QString plan;
    /// What is new since the last call: translated warnings, and files that could not be read.
    QStringList notes;
    std::vector<Problem> problems;
};

/// How a caller steers and follows a run.
struct TrainControl {
    std::stop_token stop;
    std::function<void(const TrainProgress&)> onProgress = [](const TrainProgress&) {};
    /// May be null.
    const PauseSwitch* pause = nullptr;
};

} // namespace boxwright
