#pragma once

#include "core/imaging/video/video_position.h"
#include "core/jobs/prediction.h"

#include <QStringList>

namespace boxwright {

struct DetectOptions {
    /// A model file, or a project for its current model.
    QString model;
    /// Images, videos and folders of either.
    QStringList inputs;
    /// These default to the model's own.
    std::optional<double> confidence;
    std::optional<double> iou;
    std::optional<bool> classBlind;
    QString device = "auto";
    /// With a project, the run to use in place of its current model.
    RunId run;
    /// Lets the segmenter place the edges of the boxes.
    bool tighten = false;
};

/// That of the model that the options name. An added run has the project's names for its classes.
ModelSpec specOf(const DetectOptions& options);

/// Today's name for each class of a run's model, or an empty one.
QStringList namesInProject(const Project& project, const RunRecord& run);

/// What was found in one image, or in one frame of a video.
struct FrameResult {
    QString file;
    std::optional<FramePosition> frame;
    /// Empty when it could not be read.
    Size size;
    /// Best first.
    Prediction prediction;
};

/// What to call it, given a name for its file.
QString titleOf(const FrameResult& frameResult, const QString& fileName);

struct DetectReport {
    ModelSpec model;
    /// The images, and then the videos, in the order of their results.
    QStringList files;
    /// The images, and then each video's frames in order. Empty if a DetectSink took them.
    std::vector<FrameResult> frameResults;
    /// How many results there are, and how many of them could be read.
    int count = 0;
    int readCount = 0;
    /// Files that could not be read, and damage in videos.
    std::vector<Problem> problems;
    /// Without loading the model.
    double seconds = 0;
    bool stopped = false;
};

/// Takes each result as it comes, so that memory does not grow with their number.
struct DetectSink {
    /// `frame` is the picture of a video's frame if `wantsFrames` is set, and may be drawn on. Otherwise it
    /// is null.
    std::function<void(const DetectReport& soFar, const FrameResult& frameResult, Image* frame)> take;
    bool wantsFrames = false;
};

/// How many images and frames, and how fast.
QString describe(const DetectReport& report);

/// Stopping is no cancellation: what was found until then is reported.
DetectReport detect(const DetectOptions& options, const std::stop_token& stop, const OnProgress& onProgress,
                    const DetectSink& sink = {});

} // namespace boxwright
