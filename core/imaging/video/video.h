#pragma once

#include "core/base/image.h"
#include "core/imaging/video/video_position.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>

namespace boxwright {

/// Reads the frames of a video file, in order or by seeking. It opens no other file and no address, whatever
/// the file says. One thread may use it at a time.
class VideoReader {
public:
    /// Throws Error: FileMissing, FileUnreadable, VideoBroken or ImageTooLarge.
    explicit VideoReader(const std::filesystem::path& path);
    ~VideoReader();

    /// From the duration and the rate that the file declares, so only good for showing progress.
    [[nodiscard]] int estimatedFrameCount() const;

    /// Moves to the next frame that can be decoded, if there is one.
    bool next();
    /// Moves to exactly the frame of that number, if there is one. A position that any reader of the file
    /// gave is reached from its key frame; a bare number, by decoding all frames before it. Throws Cancelled,
    /// and as the constructor does.
    bool seek(const FramePosition& target, const std::stop_token& stop = {});

    /// These two need a frame that `next` or `seek` has moved to.
    [[nodiscard]] const FramePosition& position() const;
    /// Upright, with square pixels and in SDR. Both fields of an interlaced frame are kept. None if its pixel
    /// format cannot be converted. The first HDR frame of each reader takes seconds.
    [[nodiscard]] std::optional<Image> frame();

    /// From the start that the file declares to the first frame, once that has been read by `next`.
    [[nodiscard]] double secondsBeforeFirstFrame() const;
    /// What reading has met so far, in order. A seek may start the list anew.
    [[nodiscard]] const std::vector<VideoDamage>& damage() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Whether two frames differ by no more than noise in every small patch, so that a small object which enters
/// a still scene counts as a change.
bool nearlyIdentical(const Image& a, const Image& b);

} // namespace boxwright
