#include "tests/benchmarks/made_copies.h"

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

namespace boxwright {
namespace {

cv::Mat resaved(const cv::Mat& picture, Random& random) {
    const double scale = random.chance(0.5) ? 1 : random.uniform(0.5, 1);
    cv::Mat smaller;
    cv::resize(picture, smaller, {}, scale, scale, cv::INTER_AREA);
    std::vector<uchar> bytes;
    cv::imencode(".jpg", smaller, bytes, {cv::IMWRITE_JPEG_QUALITY, 50 + random.index(40)});
    return cv::imdecode(bytes, cv::IMREAD_COLOR);
}

cv::Mat brighter(const cv::Mat& picture, Random& random) {
    const bool multiplies = random.chance(0.5);
    const double amount = random.uniform(0.1, 0.4);
    cv::Mat copy;
    picture.convertTo(copy, -1, multiplies ? 1 + amount : 1, multiplies ? 0 : 128 * amount);
    return copy;
}

cv::Mat mirrored(const cv::Mat& picture, Random& random) {
    cv::Mat copy;
    cv::flip(picture, copy, random.index(2));
    return copy;
}

cv::Mat turned(const cv::Mat& picture, Random& random) {
    cv::Mat copy;
    cv::rotate(picture, copy, random.index(3));
    return copy;
}

cv::Mat tilted(const cv::Mat& picture, Random& random) {
    const double size = random.uniform(2, 15);
    const double degrees = random.chance(0.5) ? size : -size;
    cv::Mat copy;
    cv::warpAffine(picture, copy, cv::getRotationMatrix2D(cv::Point2f(picture.size()) / 2, degrees, 1),
                   picture.size());
    return copy;
}

/// Keeps a share of each side between these two, at any place.
auto cropped(double min, double most) {
    return [=](const cv::Mat& picture, Random& random) {
        const int width = cvRound(picture.cols * random.uniform(min, most));
        const int height = cvRound(picture.rows * random.uniform(min, most));
        const int left = random.index(picture.cols - width + 1);
        return picture(cv::Rect(left, random.index(picture.rows - height + 1), width, height)).clone();
    };
}

cv::Mat padded(const cv::Mat& picture, Random& random) {
    const int bar = cvRound(picture.rows * random.uniform(0.05, 0.2));
    cv::Mat copy;
    cv::copyMakeBorder(picture, copy, bar, bar, 0, 0, cv::BORDER_CONSTANT);
    return copy;
}

/// Not a copy, but the next frame of a fixed camera: it belongs in the group, and may still score.
cv::Mat withNewObject(const cv::Mat& picture, Random& random) {
    const int radius = cvRound(std::max(picture.cols, picture.rows) * random.uniform(0.01, 0.02));
    const cv::Point centre{radius + random.index(picture.cols - 2 * radius),
                           radius + random.index(picture.rows - 2 * radius)};
    const cv::Scalar colour{random.uniform(0, 255), random.uniform(0, 255), random.uniform(0, 255)};
    cv::Mat frame = picture.clone();
    cv::circle(frame, centre, radius, colour, cv::FILLED, cv::LINE_AA);
    return frame;
}

cv::Mat allAtOnce(const cv::Mat& picture, Random& random) {
    return resaved(brighter(mirrored(cropped(0.8, 0.98)(picture, random), random), random), random);
}

} // namespace

const std::vector<CopyKind>& copyKinds() {
    static const std::vector<CopyKind> kinds{{"re-saved", resaved},
                                             {"brighter", brighter},
                                             {"mirrored", mirrored},
                                             {"turned", turned},
                                             {"tilted", tilted},
                                             {"cropped", cropped(0.8, 0.98)},
                                             {"cropped-hard", cropped(0.6, 0.8)},
                                             {"padded", padded},
                                             {"all-at-once", allAtOnce},
                                             {"new-object", withNewObject, false}};
    return kinds;
}

} // namespace boxwright
