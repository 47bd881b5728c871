#include "core/imaging/video/video_decoder.h"

#include "core/imaging/decoder.h"

extern "C" {
#include <libavutil/opt.h>
}

#include <algorithm>
#include <bit>
#include <span>

namespace boxwright {
namespace {

/// A file or a decoder that fails so often in a row will not recover.
constexpr int maxFailures = 1000;

ffmpeg::Owned<AVFormatContext> openContainer(AVIOContext& file) {
    AVFormatContext* container = ffmpeg::own(avformat_alloc_context()).release();
    container->pb = &file;
    container->flags |= AVFMT_FLAG_CUSTOM_IO;
    // A playlist under a video's name could make FFmpeg read other files or the network. With no protocol
    // allowed, it can open nothing beyond the file that it is given.
    if (av_opt_set(container, "protocol_whitelist", "none", 0) < 0) {
        avformat_free_context(container);
        return nullptr;
    }
    // This frees the container if it fails.
    avformat_open_input(&container, "", nullptr, nullptr);
    return ffmpeg::Owned<AVFormatContext>(container);
}

} // namespace

VideoDecoder::VideoDecoder(const std::filesystem::path& path) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
        throw Error(ErrorCode::FileMissing, {toUtf8(path)});
    }
    const auto require = [&](bool condition) {
        if (!condition) {
            throw Error(ErrorCode::VideoBroken, {toUtf8(path)});
        }
    };
    file_ = ffmpeg::openFile(path, false);
    container_ = openContainer(*file_);
    require(container_ && avformat_find_stream_info(container_.get(), nullptr) >= 0);
    for (AVStream* stream : std::span(container_->streams, container_->nb_streams)) {
        if (stream_ == nullptr && stream->codecpar->codec_type == AVMEDIA_TYPE_VIDEO &&
            (stream->disposition & AV_DISPOSITION_ATTACHED_PIC) == 0) {
            stream_ = stream;
        } else {
            stream->discard = AVDISCARD_ALL;
        }
    }
    require(stream_ != nullptr);
    const AVCodecParameters& parameters = *stream_->codecpar;
    constexpr std::int64_t maxPixels = maxMegapixels * std::int64_t{1'000'000};
    if (std::int64_t{parameters.width} * parameters.height > maxPixels) {
        throw Error(ErrorCode::ImageTooLarge, {toUtf8(path), std::to_string(maxMegapixels)});
    }
    const AVCodec* decoder = avcodec_find_decoder(parameters.codec_id);
    require(decoder != nullptr);
    codec_ = ffmpeg::own(avcodec_alloc_context3(decoder));
    require(avcodec_parameters_to_context(codec_.get(), &parameters) >= 0);
    codec_->pkt_timebase = stream_->time_base;
    codec_->max_pixels = maxPixels;
    codec_->thread_count = ffmpeg::threadCount();
    codec_->flags |= AV_CODEC_FLAG_COPY_OPAQUE;
    require(avcodec_open2(codec_.get(), decoder, nullptr) >= 0);
}

bool VideoDecoder::next() {
    faults_ = {};
    for (int failures = 0; failures < maxFailures;) {
        const int code = avcodec_receive_frame(codec_.get(), frame_.get());
        if (code >= 0) {
            settlePacketsUpTo(frame_->best_effort_timestamp);
            faults_.damaged |=
                frame_->decode_error_flags != 0 || (frame_->flags & AV_FRAME_FLAG_CORRUPT) != 0;
            return true;
        }
        if (code == AVERROR_EOF || (code == AVERROR(EAGAIN) && draining_)) {
            break;
        }
        if (code == AVERROR(EAGAIN)) {
            failures = 0;
            sendPacket();
        } else {
            ++failures;
            ++errors_;
        }
    }
    settlePacketsUpTo(std::numeric_limits<std::int64_t>::max());
    faults_.cutShort = endIsDamaged_ || endsBeforeItsHeaderSays();
    faults_.damaged |= errors_ > 0 || faults_.cutShort;
    return false;
}

void VideoDecoder::sendPacket() {
    bool damaged = false;
    for (int failures = 0; failures < maxFailures;) {
        av_packet_unref(packet_.get());
        const int code = ffmpeg::readPacket(*container_, *packet_, damaged);
        if (code == AVERROR_EOF) {
            break;
        }
        if (code < 0) {
            ++failures;
            damaged |= code != AVERROR(EAGAIN);
        } else if (packet_->stream_index == stream_->index && packet_->size > 0) {
            endIsDamaged_ = damaged || (packet_->flags & AV_PKT_FLAG_CORRUPT) != 0;
            const std::int64_t stamp = packet_->pts != AV_NOPTS_VALUE ? packet_->pts : packet_->dts;
            if (stamp != AV_NOPTS_VALUE && (packet_->flags & AV_PKT_FLAG_DISCARD) == 0) {
                pending_.insert(stamp);
                endOfPackets_ = av_sat_add64(stamp, packet_->duration);
            }
            if (endIsDamaged_) {
                damaged_.insert(stamp);
            }
            // The decoder hands this on to the packet's frame. Null stands for an unknown offset.
            packet_->opaque = std::bit_cast<void*>(static_cast<std::intptr_t>(packet_->pos + 1));
            errors_ += avcodec_send_packet(codec_.get(), packet_.get()) < 0 ? 1 : 0;
            return;
        }
    }
    draining_ = true;
    endIsDamaged_ |= damaged;
    errors_ += avcodec_send_packet(codec_.get(), nullptr) < 0 ? 1 : 0;
}

/// An error comes in the order of decoding, and names no frame. So the lost frames are those whose packets go
/// unanswered after it. Without an error, such a packet is no loss: it may hold a second field, or a frame
/// that is never shown.
void VideoDecoder::settlePacketsUpTo(std::int64_t stamp) {
    int unanswered = errors_;
    if (stamp != AV_NOPTS_VALUE) {
        unanswered = static_cast<int>(std::distance(pending_.begin(), pending_.lower_bound(stamp)));
        pending_.erase(pending_.begin(), pending_.upper_bound(stamp));
    }
    faults_.lostFrames = errors_ > 0 ? unanswered : 0;
    const auto reached = damaged_.upper_bound(stamp);
    faults_.damaged |= faults_.lostFrames > 0 || reached != damaged_.begin();
    damaged_.erase(damaged_.begin(), reached);
    errors_ = std::max(0, errors_ - unanswered);
}

/// An AVI file that is cut between two packets shows it only by the length in its header.
bool VideoDecoder::endsBeforeItsHeaderSays() const {
    constexpr double slackSeconds = 0.25;
    return container_->iformat == av_find_input_format("avi") &&
           static_cast<double>(av_sat_sub64(stream_->nb_frames, endOfPackets_)) * av_q2d(stream_->time_base) >
               slackSeconds;
}

bool VideoDecoder::jumpTo(const KeyFrame& key) {
    // MPEG streams have no index, and their stamps may start anew anywhere.
    const bool byOffset =
        (container_->iformat->flags & (AVFMT_TS_DISCONT | AVFMT_NO_BYTE_SEEK)) == AVFMT_TS_DISCONT;
    // A packet that starts with the end of the frame before would give that remnant the key frame's stamp.
    const std::int64_t earlier = std::max<std::int64_t>(0, key.offset - 65'536);
    if (av_seek_frame(container_.get(), stream_->index, byOffset ? earlier : key.stamp,
                      byOffset ? AVSEEK_FLAG_BYTE : AVSEEK_FLAG_BACKWARD) < 0) {
        return false;
    }
    avcodec_flush_buffers(codec_.get());
    draining_ = false;
    pending_.clear();
    damaged_.clear();
    errors_ = 0;
    while (next()) {
        const bool isKey = (frame_->flags & AV_FRAME_FLAG_KEY) != 0;
        if (isKey && offset() == key.offset && frame_->best_effort_timestamp == key.stamp) {
            return true;
        }
        if (isKey && offset() > key.offset) {
            break;
        }
    }
    return false;
}

std::int64_t VideoDecoder::offset() const {
    return std::bit_cast<std::intptr_t>(frame_->opaque) - 1;
}

AVRational VideoDecoder::pixelAspect() const {
    return av_guess_sample_aspect_ratio(container_.get(), stream_, frame_.get());
}

double VideoDecoder::nominalFrameRate() const {
    // A file of variable rate often declares the rate of its clock instead, such as 1,000.
    constexpr double fastestCamera = 480;
    for (const AVRational declared : {stream_->avg_frame_rate, stream_->r_frame_rate}) {
        if (const double rate = av_q2d(declared); rate > 0 && rate <= fastestCamera) {
            return rate;
        }
    }
    return 25;
}

double VideoDecoder::nominalSeconds() const {
    return stream_->duration > 0 ? static_cast<double>(stream_->duration) * av_q2d(stream_->time_base)
                                 : std::max(0.0, static_cast<double>(container_->duration) / AV_TIME_BASE);
}

} // namespace boxwright
