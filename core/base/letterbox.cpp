#include "core/base/letterbox.h"

#include <cmath>

namespace boxwright {

Letterbox::Letterbox(Size image, Size network) : image_(image) {
    const double scale = std::min(static_cast<double>(network.width) / image.width,
                                  static_cast<double>(network.height) / image.height);
    scaled_ = {std::max(1, static_cast<int>(std::lround(image.width * scale))),
               std::max(1, static_cast<int>(std::lround(image.height * scale)))};
    left_ = (network.width - scaled_.width) / 2;
    top_ = (network.height - scaled_.height) / 2;
}

Box Letterbox::networkFromImage(const Box& box) const {
    const auto x = [this](double value) { return value * scaled_.width / image_.width + left_; };
    const auto y = [this](double value) { return value * scaled_.height / image_.height + top_; };
    return {x(box.left), y(box.top), x(box.right), y(box.bottom)};
}

Box Letterbox::imageFromNetwork(const Box& box) const {
    return intersection(unclippedImageFromNetwork(box), Box::covering(image_));
}

Box Letterbox::unclippedImageFromNetwork(const Box& box) const {
    const auto x = [this](double value) { return (value - left_) * image_.width / scaled_.width; };
    const auto y = [this](double value) { return (value - top_) * image_.height / scaled_.height; };
    return {x(box.left), y(box.top), x(box.right), y(box.bottom)};
}

} // namespace boxwright
