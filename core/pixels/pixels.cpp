#include "core/pixels/pixels.h"

#include <opencv2/imgproc.hpp>

#include <stdexcept>

namespace boxwright {

cv::Mat viewOf(std::span<std::uint8_t> pixels, Size size) {
    if (size.isEmpty() || pixels.size() != Image::byteCount(size)) {
        throw std::invalid_argument("the pixels do not fill the image's size");
    }
    return {size.height, size.width, CV_8UC3, pixels.data()};
}

cv::Mat viewOf(const Image& image) {
    return viewOf(const_cast<Image&>(image).pixels, image.size);
}

void resampleInto(const cv::Mat& source, cv::Mat target, Resampling resampling) {
    const int linearUpTo = resampling == Resampling::Quick ? 2 : 1;
    const bool grows = target.cols > source.cols || target.rows > source.rows;
    const bool shrinksFar = source.cols > linearUpTo * target.cols || source.rows > linearUpTo * target.rows;
    cv::resize(source, target, target.size(), 0, 0, shrinksFar && !grows ? cv::INTER_AREA : cv::INTER_LINEAR);
}

} // namespace boxwright
