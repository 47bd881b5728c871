#pragma once

#include "core/base/error.h"

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libswscale/swscale.h>
}

#include <memory>

// What the video reader and writer share of FFmpeg. Not for use outside core/imaging.

namespace boxwright::ffmpeg {

struct Free {
    void operator()(AVCodecContext* codec) const { avcodec_free_context(&codec); }
    void operator()(AVFrame* frame) const { av_frame_free(&frame); }
    void operator()(AVIOContext* file) const { avio_closep(&file); }
    void operator()(AVPacket* packet) const { av_packet_free(&packet); }
    void operator()(SwsContext* scaler) const { sws_free_context(&scaler); }
    /// The file stays open.
    void operator()(AVFormatContext* container) const {
        container->iformat != nullptr ? avformat_close_input(&container) : avformat_free_context(container);
    }
};

template <class Object>
using Owned = std::unique_ptr<Object, Free>;

/// Takes what an FFmpeg function has allocated. Throws Error: OutOfMemory.
template <class Object>
Owned<Object> own(Object* object) {
    if (object == nullptr) {
        throw Error(ErrorCode::OutOfMemory);
    }
    return Owned<Object>(object);
}

/// For reading or for writing. It also silences FFmpeg's log. Throws Error: FileUnreadable or FileUnwritable.
Owned<AVIOContext> openFile(const std::filesystem::path& path, bool writes);

/// For a codec. By itself, FFmpeg would count cores beyond a container's quota.
int threadCount();

std::string errorText(int code);

/// av_read_frame(), which also sets `damaged` if the demuxer skipped part of the file or found it cut short.
int readPacket(AVFormatContext& container, AVPacket& packet, bool& damaged);

} // namespace boxwright::ffmpeg
