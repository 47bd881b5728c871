#pragma once

#include <QString>

#include <optional>

// What the name of an image's file says about where it came from.

namespace boxwright {

/// Roboflow names every augmented copy of `cat.jpg` like `cat_jpg.rf.<hexadecimal>.jpg`. This gives
/// `cat_jpg`.
std::optional<QString> roboflowSourceOf(const QString& path);

struct VideoFrame {
    /// The same for all frames of one video.
    QString video;
    qlonglong number = 0;
};

/// For a name that ends in a number and speaks of a video or of frames, such as `reef.mp4-12.jpg`,
/// `reef_frame_0012.jpg` or `clip3_0012.jpg`. A camera's `IMG_0012.jpg` is not one.
std::optional<VideoFrame> frameNamedBy(const QString& path);

} // namespace boxwright
