#pragma once

#include "core/base/image.h"
#include "core/imaging/video/video_ffmpeg.h"

#include <optional>

namespace boxwright {

/// Turns decoded frames into the pictures that a player shows. Not for use outside core/imaging.
///
/// The first HDR frame takes seconds, in which libswscale builds its colour table, so keep the converter.
class FrameConverter {
public:
    /// None for a frame that libswscale cannot convert.
    std::optional<Image> convert(const AVFrame& decoded, const AVStream& stream, AVRational pixelAspect);

private:
    ffmpeg::Owned<SwsContext> scaler_ = ffmpeg::own(sws_alloc_context());
};

} // namespace boxwright
