#include "core/imaging/heif_file.h"

#include <libheif/heif.h>
#include <opencv2/imgproc.hpp>

namespace boxwright {

HeifFile::HeifFile(const QByteArray& path) {
    // libheif would start itself on first use, but not safely from several threads.
    [[maybe_unused]] static const heif_error started = heif_init(nullptr);
    context_.reset(heif_context_alloc(), heif_context_free);
    heif_image_handle* primary = nullptr;
    if (heif_context_read_from_file(context_.get(), path.constData(), nullptr).code == heif_error_Ok &&
        heif_context_get_primary_image_handle(context_.get(), &primary).code == heif_error_Ok) {
        primary_.reset(primary, heif_image_handle_release);
    }
}

Size HeifFile::size() const {
    return primary_ ? Size{heif_image_handle_get_width(primary_.get()),
                           heif_image_handle_get_height(primary_.get())}
                    : Size();
}

int HeifFile::imageCount() const {
    return heif_context_get_number_of_top_level_images(context_.get());
}

cv::Mat HeifFile::decode() const {
    heif_image* decoded = nullptr;
    // Ten-bit photos are meant for a screen, so libheif may bring them to 8 bits.
    if (!primary_ ||
        heif_decode_image(primary_.get(), &decoded, heif_colorspace_RGB, heif_chroma_interleaved_RGB, nullptr)
                .code != heif_error_Ok) {
        return {};
    }
    const std::shared_ptr<heif_image> image(decoded, heif_image_release);
    int stride = 0;
    std::uint8_t* rgb = heif_image_get_plane(decoded, heif_channel_interleaved, &stride);
    cv::Mat bgr;
    cv::cvtColor(cv::Mat(heif_image_get_height(decoded, heif_channel_interleaved),
                         heif_image_get_width(decoded, heif_channel_interleaved), CV_8UC3, rgb, stride),
                 bgr, cv::COLOR_RGB2BGR);
    return bgr;
}

} // namespace boxwright
