#pragma once

#include "core/base/image.h"
#include "core/formats/registry.h"
#include "core/imaging/video/video_position.h"
#include "core/jobs/job.h"

#include <span>

namespace boxwright {

struct VideoOptions {
    /// The seconds from one frame taken to the next. 0 takes them all.
    double interval = 1;
    /// Leaves out a frame that is nearly identical to the last one kept.
    bool skipsStill = true;
};

struct VideoFrames {
    ReadResult frames;
    int skipped = 0;
};

/// Where a project keeps the frames of one video.
class FrameFolder {
public:
    /// Reads the whole video file.
    FrameFolder(const QString& video, const QString& projectFolder);

    /// Writes the frame as a JPEG file, unless it is already there.
    [[nodiscard]] DatasetImage add(int number, const Image& frame) const;

private:
    QString stem_;
    QString name_;
    QString folder_;
};

/// Words what a VideoReader met.
std::vector<Problem> problemsOf(const QString& video, std::span<const VideoDamage> damage);

/// Writes frames as JPEG files into a folder for this video under the project's `frames`. A frame that is
/// already there stays as it is. Throws when the video gives no frame.
VideoFrames extractFrames(const QString& video, const QString& projectFolder, const VideoOptions& options,
                          const std::stop_token& stop, const OnProgress& onProgress);

} // namespace boxwright
