#include "core/imaging/box_contrast.h"

#include "core/imaging/decoder.h"
#include "core/pixels/pixels.h"

namespace boxwright {

std::vector<double> boxContrasts(const std::filesystem::path& image, std::span<const Box> boxes) {
    const DecodedImage decoded = decodeImage(image, Size{1024, 1024});
    const cv::Mat pixels = viewOf(decoded.image);
    const auto regionOf = [&](const Box& box, double scale) {
        const Box scaled =
            Box::fromCentre(box.centreX(), box.centreY(), box.width() * scale, box.height() * scale);
        const Box shown = intersection(rescaled(scaled, decoded.fullSize, decoded.image.size),
                                       Box::covering(decoded.image.size));
        return shown.isEmpty() ? cv::Mat()
                               : pixels(cv::Rect(cv::Point2d(shown.left, shown.top),
                                                 cv::Point2d(shown.right, shown.bottom)));
    };
    std::vector<double> contrasts;
    contrasts.reserve(boxes.size());
    for (const Box& box : boxes) {
        // An object seldom fills its box's corners, so the middle stands for it.
        const cv::Mat middle = regionOf(box, 0.6);
        const cv::Mat whole = regionOf(box, 1);
        const cv::Mat around = regionOf(box, 1.5);
        const auto margin = static_cast<double>(around.total() - whole.total());
        contrasts.push_back(middle.empty() || margin == 0
                                ? 0
                                : cv::norm(cv::mean(middle) - (cv::sum(around) - cv::sum(whole)) / margin));
    }
    return contrasts;
}

} // namespace boxwright
