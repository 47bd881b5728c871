#include "core/imaging/crop.h"

#include "core/imaging/decoder.h"
#include "core/pixels/pixels.h"

#include <cmath>

namespace boxwright {

Image decodeCrop(const std::filesystem::path& path, Size fullSize, const Box& region, int side,
                 const LevelRule& levels) {
    const double scale = std::min(1.0, side / std::max({region.width(), region.height(), 1.0}));
    const auto scaled = [scale](int length) { return static_cast<int>(std::ceil(length * scale - 1e-6)); };
    DecodedImage decoded = decodeImage(path, Size{scaled(fullSize.width), scaled(fullSize.height)}, levels);
    requireSize(path, decoded.fullSize, fullSize);
    if (region == Box::covering(fullSize)) {
        return std::move(decoded.image);
    }

    const auto range = [](double from, double to, int full, int pixels) {
        const auto pixelAt = [=](double value) {
            return static_cast<int>(std::lround(value * pixels / full));
        };
        const int start = std::clamp(pixelAt(from), 0, pixels - 1);
        return cv::Range(start, std::clamp(pixelAt(to), start + 1, pixels));
    };
    const Size size = decoded.image.size;
    const cv::Mat part = viewOf(decoded.image)(range(region.top, region.bottom, fullSize.height, size.height),
                                               range(region.left, region.right, fullSize.width, size.width));
    Image crop = Image::blank(sizeOf(part));
    part.copyTo(viewOf(crop.pixels, crop.size));
    return crop;
}

} // namespace boxwright
