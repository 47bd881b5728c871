#pragma once

#include "core/imaging/video/video_writer.h"
#include "core/jobs/detect/detect_job.h"

#include <QFile>

#include <set>

namespace boxwright {

enum class DetectionOutput { Json, Csv, Yolo, Annotated };

struct SaveDetectionsOptions {
    /// It is made if missing.
    QString folder;
    std::set<DetectionOutput> outputs{DetectionOutput::Json, DetectionOutput::Csv, DetectionOutput::Yolo,
                                      DetectionOutput::Annotated};
};

/// Saves results as they come. Its files can be read after every result, so a job that is killed keeps its
/// work. Annotating needs a QGuiApplication. Throws Error (FileUnwritable) or a Failure.
class DetectionWriter {
public:
    /// Throws if saving would replace anything in the folder.
    explicit DetectionWriter(SaveDetectionsOptions options);

    /// Whether `add` needs the pictures of a video's frames.
    [[nodiscard]] bool wantsFrames() const { return options_.outputs.contains(DetectionOutput::Annotated); }
    /// Results come in the order of the report's files. Nothing is written until one of them was read.
    void add(const DetectReport& report, const FrameResult& frameResult, Image* frame);
    /// Returns the images that could not be annotated.
    std::vector<Problem> finish();

private:
    [[nodiscard]] QString pathOf(DetectionOutput output) const;
    void start(const DetectReport& report);
    void write(const DetectReport& report, const FrameResult& frameResult, Image* frame);
    void addToTables(const FrameResult& frameResult, const ModelSpec& model);
    void annotate(const FrameResult& frameResult, const ModelSpec& model, Image* frame);
    /// Where to write for the current file, without an extension.
    [[nodiscard]] QString stemIn(DetectionOutput output) const;
    void finishVideo();

    SaveDetectionsOptions options_;
    /// What could not be read, before anything could.
    std::vector<FrameResult> waiting_;
    /// One for each of the report's files, once writing has started.
    QStringList stems_;
    /// The file and the frame of the last result.
    qsizetype fileIndex_ = -1;
    std::optional<int> lastFrame_;
    QFile json_;
    QFile csv_;
    std::optional<VideoWriter> video_;
    std::vector<Problem> problems_;
};

} // namespace boxwright
