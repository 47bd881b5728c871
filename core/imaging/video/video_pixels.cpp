#include "core/imaging/video/video_pixels.h"

#include "core/imaging/decoder.h"
#include "core/pixels/pixels.h"

extern "C" {
#include <libavutil/intreadwrite.h>
}

#include <array>
#include <cstring>

namespace boxwright {
namespace {

/// The decoder applies the codec's own cropping, but not the container's.
void cropAsDeclared(AVFrame& frame, const AVCodecParameters& parameters) {
    const AVPacketSideData* crop = av_packet_side_data_get(
        parameters.coded_side_data, parameters.nb_coded_side_data, AV_PKT_DATA_FRAME_CROPPING);
    if (crop != nullptr && crop->size >= 16) {
        frame.crop_top = AV_RL32(crop->data);
        frame.crop_bottom = AV_RL32(crop->data + 4);
        frame.crop_left = AV_RL32(crop->data + 8);
        frame.crop_right = AV_RL32(crop->data + 12);
        av_frame_apply_cropping(&frame, AV_FRAME_CROP_UNALIGNED);
    }
}

/// libswscale refuses a frame with a tag that it does not know, which players ignore.
void dropUnknownColourTags(AVFrame& frame) {
    if (sws_test_colorspace(frame.colorspace, 0) == 0) {
        frame.colorspace = AVCOL_SPC_UNSPECIFIED;
    }
    if (sws_test_primaries(frame.color_primaries, 0) == 0) {
        frame.color_primaries = AVCOL_PRI_UNSPECIFIED;
    }
    if (sws_test_transfer(frame.color_trc, 0) == 0) {
        frame.color_trc = AVCOL_TRC_UNSPECIFIED;
    }
}

/// With square pixels. It is rounded to an even number, which video encoders want.
double displayWidth(const AVFrame& frame, AVRational pixelAspect) {
    const bool isSquare = pixelAspect.num <= 0 || pixelAspect.den <= 0 || pixelAspect.num == pixelAspect.den;
    return isSquare ? frame.width : 2 * std::max(1.0, std::round(frame.width * av_q2d(pixelAspect) / 2));
}

/// Applies the frame's display matrix, to the nearest quarter turn, with any mirroring.
Image upright(const cv::Mat& stored, const AVFrame& frame) {
    std::array<std::int32_t, 9> matrix{1, 0, 0, 0, 1};
    if (const AVFrameSideData* data = av_frame_get_side_data(&frame, AV_FRAME_DATA_DISPLAYMATRIX);
        data != nullptr && data->size >= sizeof matrix) {
        std::memcpy(matrix.data(), data->data, sizeof matrix);
    }
    // The pixel at (x, y) is shown at (ax + cy, bx + dy).
    const double a = matrix[0];
    const double b = matrix[1];
    const double c = matrix[3];
    const double d = matrix[4];
    const bool transposes = std::abs(b) + std::abs(c) > std::abs(a) + std::abs(d);
    Image image = Image::blank(transposes ? Size{stored.rows, stored.cols} : sizeOf(stored));
    cv::Mat shown = viewOf(image.pixels, image.size);
    transposes ? cv::transpose(stored, shown) : stored.copyTo(shown);
    if ((transposes ? c : a) < 0) {
        cv::flip(shown, shown, 1);
    }
    if ((transposes ? b : d) < 0) {
        cv::flip(shown, shown, 0);
    }
    return image;
}

} // namespace

std::optional<Image> FrameConverter::convert(const AVFrame& decoded, const AVStream& stream,
                                             AVRational pixelAspect) {
    const auto source = ffmpeg::own(av_frame_clone(&decoded));
    cropAsDeclared(*source, *stream.codecpar);
    dropUnknownColourTags(*source);
    const double width = displayWidth(*source, pixelAspect);
    if (width * source->height > maxMegapixels * 1e6) {
        return std::nullopt;
    }
    // With no colour tags of its own, the target keeps an SDR source's colours, and gets BT.709 for HDR.
    const auto rgb = ffmpeg::own(av_frame_alloc());
    rgb->format = AV_PIX_FMT_RGB24;
    rgb->width = static_cast<int>(width);
    rgb->height = source->height;
    // libswscale converts each field by itself, and fails unless both frames are marked alike.
    rgb->flags = source->flags & AV_FRAME_FLAG_INTERLACED;
    if (sws_scale_frame(scaler_.get(), rgb.get(), source.get()) < 0) {
        return std::nullopt;
    }
    return upright(cv::Mat(rgb->height, rgb->width, CV_8UC3, rgb->data[0], rgb->linesize[0]), decoded);
}

} // namespace boxwright
