#pragma once

#include "core/imaging/video/video_ffmpeg.h"
#include "core/imaging/video/video_position.h"

#include <set>

namespace boxwright {

/// Demuxes and decodes a file's first video stream, and goes on past damage. Not for use outside
/// core/imaging.
class VideoDecoder {
public:
    /// What came between a frame and the one before it, or the end of the file.
    struct Faults {
        int lostFrames = 0;
        bool damaged = false;
        bool cutShort = false;
    };

    /// Throws as VideoReader's constructor does.
    explicit VideoDecoder(const std::filesystem::path& path);

    /// Decodes the next frame in the order of display, if there is one.
    bool next();
    /// Decodes that key frame, if the file's index leads to it.
    bool jumpTo(const KeyFrame& key);

    [[nodiscard]] const AVFrame& frame() const { return *frame_; }
    /// The offset in the file of that frame's packet, or -1.
    [[nodiscard]] std::int64_t offset() const;
    [[nodiscard]] Faults faults() const { return faults_; }
    [[nodiscard]] AVRational pixelAspect() const;

    [[nodiscard]] const AVStream& stream() const { return *stream_; }
    /// As the file declares them, which may be far off. The duration is 0 if it does not.
    [[nodiscard]] double nominalFrameRate() const;
    [[nodiscard]] double nominalSeconds() const;

private:
    void sendPacket();
    void settlePacketsUpTo(std::int64_t stamp);
    [[nodiscard]] bool endsBeforeItsHeaderSays() const;

    ffmpeg::Owned<AVIOContext> file_;
    ffmpeg::Owned<AVFormatContext> container_;
    AVStream* stream_ = nullptr;
    ffmpeg::Owned<AVCodecContext> codec_;
    ffmpeg::Owned<AVPacket> packet_ = ffmpeg::own(av_packet_alloc());
    ffmpeg::Owned<AVFrame> frame_ = ffmpeg::own(av_frame_alloc());
    bool draining_ = false;
    /// The stamps of the packets that the decoder has not answered yet.
    std::multiset<std::int64_t> pending_;
    /// The stamps of those that are incomplete, or follow a part of the file that was skipped.
    std::set<std::int64_t> damaged_;
    /// Whether that holds for the last packet, or for the end of the file after it.
    bool endIsDamaged_ = false;
    /// Decoding errors that no missing frame has been matched with yet.
    int errors_ = 0;
    /// Where the last packet ends, in the stream's time base.
    std::int64_t endOfPackets_ = 0;
    Faults faults_;
};

} // namespace boxwright
