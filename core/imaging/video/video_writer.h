#pragma once

#include "core/base/image.h"

#include <filesystem>
#include <memory>

namespace boxwright {

/// Writes an MP4 file in H.264, without sound. A file that is never finished still plays, but for its last
/// few seconds. Throws Error: FileUnwritable.
class VideoWriter {
public:
    /// Frames of another size are scaled to `size`.
    VideoWriter(const std::filesystem::path& path, Size size);
    ~VideoWriter();

    /// `seconds` is when the frame is shown, and must rise. The last frame lasts as long as the one before.
    void add(const Image& frame, double seconds);
    void finish();

private:
    struct Encoder;
    std::unique_ptr<Encoder> encoder_;
};

} // namespace boxwright
