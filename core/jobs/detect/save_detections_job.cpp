#include "core/jobs/detect/save_detections_job.h"

#include "core/jobs/detect/picture_reader.h"

#include <QCoreApplication>

namespace boxwright {

std::vector<Problem> saveDetections(const DetectReport& report, const ResultList& results,
                                    const Confidences& confidences, const SaveDetectionsOptions& options,
                                    const std::stop_token& stop, const OnProgress& onProgress) {
    const QString stage = QCoreApplication::translate("SaveDetections", "Saving results");
    DetectionWriter writer(options);
    PictureReader pictures;
    std::vector<Problem> problems;
    for (int row = 0; row < results.size() && !stop.stop_requested(); ++row) {
        const FrameResult frameResult = results.at(row, confidences);
        const bool hasFailed = !problems.empty() && problems.back().file == frameResult.file;
        std::optional<Image> frame;
        if (writer.wantsFrames() && frameResult.frame && frameResult.prediction && !hasFailed) {
            try {
                frame = pictures.readFrame(frameResult, {});
            } catch (const Error& error) {
                problems.push_back(problemFrom(error));
            }
        }
        writer.add(report, frameResult, frame ? &*frame : nullptr);
        onProgress({stage, row + 1, results.size()});
    }
    problems.append_range(writer.finish());
    throwIfStopped(stop);
    return problems;
}

} // namespace boxwright
