#include "core/imaging/video/video_writer.h"

#include "core/imaging/video/video_ffmpeg.h"
#include "core/pixels/pixels.h"

extern "C" {
#include <libavutil/opt.h>
}

#include <cmath>

namespace boxwright {
namespace {

constexpr int ticksPerSecond = 90'000;
/// Only a hint for the encoder, and the length of a video's only frame.
constexpr int nominalFrameRate = 25;

} // namespace

struct VideoWriter::Encoder {
    std::filesystem::path path;
    ffmpeg::Owned<AVIOContext> file = ffmpeg::openFile(path, true);
    ffmpeg::Owned<AVFormatContext> container;
    AVStream* stream = nullptr;
    ffmpeg::Owned<AVCodecContext> codec;
    ffmpeg::Owned<SwsContext> scaler = ffmpeg::own(sws_alloc_context());
    std::int64_t lastStamp = -1;

    void check(int code) const {
        if (code < 0) {
            throw Error(ErrorCode::FileUnwritable, {toUtf8(path), ffmpeg::errorText(code)});
        }
    }

    void openCodec(Size size) {
        const AVCodec* h264 = avcodec_find_encoder_by_name("libx264");
        check(h264 != nullptr ? 0 : AVERROR_ENCODER_NOT_FOUND);
        codec = ffmpeg::own(avcodec_alloc_context3(h264));
        codec->width = size.width;
        codec->height = size.height;
        // More players know 4:2:0, but it cannot hold an odd width or height.
        codec->pix_fmt =
            size.width % 2 == 0 && size.height % 2 == 0 ? AV_PIX_FMT_YUV420P : AV_PIX_FMT_YUV444P;
        codec->colorspace = AVCOL_SPC_BT709;
        codec->color_range = AVCOL_RANGE_MPEG;
        codec->time_base = {1, ticksPerSecond};
        codec->framerate = {nominalFrameRate, 1};
        codec->gop_size = 2 * nominalFrameRate;
        // MP4 takes its duration from the times of decoding, which reordered frames would falsify.
        codec->max_b_frames = 0;
        codec->thread_count = ffmpeg::threadCount();
        codec->flags |= AV_CODEC_FLAG_GLOBAL_HEADER | AV_CODEC_FLAG_FRAME_DURATION;
        check(av_opt_set(codec->priv_data, "preset", "veryfast", 0));
        check(avcodec_open2(codec.get(), h264, nullptr));
    }

    void writeHeader() {
        AVFormatContext* mp4 = nullptr;
        check(avformat_alloc_output_context2(&mp4, nullptr, "mp4", nullptr));
        container.reset(mp4);
        mp4->pb = file.get();
        mp4->flush_packets = 1;
        // The file grows by fragments that play by themselves, and becomes a plain MP4 when it is finished.
        check(av_opt_set(mp4->priv_data, "movflags", "hybrid_fragmented+frag_keyframe+empty_moov", 0));
        stream = avformat_new_stream(mp4, nullptr);
        check(stream != nullptr ? avcodec_parameters_from_context(stream->codecpar, codec.get())
                                : AVERROR(ENOMEM));
        stream->time_base = codec->time_base;
        check(avformat_write_header(mp4, nullptr));
    }

    /// Null flushes the encoder.
    void encode(const AVFrame* frame) const {
        check(avcodec_send_frame(codec.get(), frame));
        const auto packet = ffmpeg::own(av_packet_alloc());
        int code = 0;
        while ((code = avcodec_receive_packet(codec.get(), packet.get())) >= 0) {
            av_packet_rescale_ts(packet.get(), codec->time_base, stream->time_base);
            check(av_write_frame(container.get(), packet.get()));
        }
        check(code == AVERROR(EAGAIN) || code == AVERROR_EOF ? 0 : code);
    }
};

VideoWriter::VideoWriter(const std::filesystem::path& path, Size size)
    : encoder_(std::make_unique<Encoder>(path)) {
    encoder_->openCodec(size);
    encoder_->writeHeader();
}

VideoWriter::~VideoWriter() = default;

void VideoWriter::add(const Image& frame, double seconds) {
    Encoder& encoder = *encoder_;
    // libswscale may read beyond a row's end, so it gets a copy with FFmpeg's padding.
    const auto rgb = ffmpeg::own(av_frame_alloc());
    rgb->format = AV_PIX_FMT_RGB24;
    rgb->width = frame.size.width;
    rgb->height = frame.size.height;
    encoder.check(av_frame_get_buffer(rgb.get(), 0));
    viewOf(frame).copyTo(cv::Mat(rgb->height, rgb->width, CV_8UC3, rgb->data[0], rgb->linesize[0]));

    const AVCodecContext& codec = *encoder.codec;
    const auto yuv = ffmpeg::own(av_frame_alloc());
    yuv->format = codec.pix_fmt;
    yuv->width = codec.width;
    yuv->height = codec.height;
    yuv->colorspace = codec.colorspace;
    yuv->color_range = codec.color_range;
    encoder.check(sws_scale_frame(encoder.scaler.get(), yuv.get(), rgb.get()));
    yuv->pts = std::max<std::int64_t>(std::llround(seconds * ticksPerSecond), encoder.lastStamp + 1);
    yuv->duration = encoder.lastStamp < 0 ? ticksPerSecond / nominalFrameRate : yuv->pts - encoder.lastStamp;
    encoder.lastStamp = yuv->pts;
    encoder.encode(yuv.get());
}

void VideoWriter::finish() {
    encoder_->encode(nullptr);
    encoder_->check(av_write_trailer(encoder_->container.get()));
    encoder_->check(avio_close(encoder_->file.release()));
}

} // namespace boxwright
