#include "core/imaging/video/video_ffmpeg.h"

#include "core/base/cores.h"

#include <algorithm>
#include <array>
#include <mutex>

namespace boxwright::ffmpeg {
namespace {

/// The demuxer that this thread is reading from, until it logs an error.
thread_local const void* faultless = nullptr;

void onLog(void* source, int level, const char* /*format*/, va_list /*arguments*/) {
    if (level <= AV_LOG_ERROR && source == faultless) {
        faultless = nullptr;
    }
}

} // namespace

Owned<AVIOContext> openFile(const std::filesystem::path& path, bool writes) {
    static std::once_flag once;
    std::call_once(once, av_log_set_callback, onLog);
    // Without the prefix, FFmpeg would take a name with a colon for an address.
    const std::string address = "file:" + toUtf8(path);
    AVIOContext* file = nullptr;
    if (const int code = avio_open(&file, address.c_str(), writes ? AVIO_FLAG_WRITE : AVIO_FLAG_READ);
        code < 0) {
        throw Error(writes ? ErrorCode::FileUnwritable : ErrorCode::FileUnreadable,
                    {toUtf8(path), errorText(code)});
    }
    return own(file);
}

int threadCount() {
    // FFmpeg's own limit. Each thread holds frames.
    constexpr int maxThreads = 16;
    return std::min(usableCores(), maxThreads);
}

std::string errorText(int code) {
    std::array<char, AV_ERROR_MAX_STRING_SIZE> text{};
    return av_make_error_string(text.data(), text.size(), code);
}

int readPacket(AVFormatContext& container, AVPacket& packet, bool& damaged) {
    // Matroska's demuxer, for one, tells of damage only in the log.
    faultless = &container;
    const int code = av_read_frame(&container, &packet);
    damaged = damaged || faultless == nullptr;
    return code;
}

} // namespace boxwright::ffmpeg
