#pragma once

#include "core/imaging/video/video.h"
#include "core/jobs/detect/detect_job.h"

namespace boxwright {

/// Reads the pictures of results. It keeps the last video open, so that stepping through its frames is
/// quick. One thread may use it at a time.
class PictureReader {
public:
    /// An image is shrunk to fit a square of that side. Throws Error or Cancelled.
    Image read(const FrameResult& frameResult, int side, const LevelRule& levels,
               const std::stop_token& stop);
    /// For a result in a video. Throws likewise.
    Image readFrame(const FrameResult& frameResult, const std::stop_token& stop);

private:
    QString file_;
    std::optional<VideoReader> video_;
};

} // namespace boxwright
