#include "core/imaging/matching/signature.h"

#include "core/base/random.h"
#include "core/pixels/pixels.h"

#include <opencv2/features2d.hpp>
#include <opencv2/imgproc.hpp>

namespace boxwright {
namespace {

/// So small a picture has only coarse keypoints, which survive shrinking, and they are quick to find.
constexpr int keypointSide = 64;

// A SIFT descriptor has 4×4 cells of 8 directions. Its rows run along the keypoint's own direction.
constexpr int directions = 8;
constexpr int descriptorSize = 16 * directions;
constexpr int halfBits = 32;

/// One hyperplane a row, for a bit each. The second half are the mirror images of the first.
cv::Mat makeHyperplanes() {
    cv::Mat planes(2 * halfBits, descriptorSize, CV_32F);
    Random random{0};
    for (int bit = 0; bit < halfBits; ++bit) {
        const auto set = [&](int row, int column, int direction, double weight) {
            planes.at<float>(bit, (row * 4 + column) * directions + direction) = static_cast<float>(weight);
            planes.at<float>(halfBits + bit,
                             ((3 - row) * 4 + column) * directions + (directions - direction) % directions) =
                static_cast<float>(weight);
        };
        // Cells that lie equally far from the centre have like values on average. Their weights cancel, so
        // that each bit is set about half the time.
        for (int quarterCell = 0; quarterCell < 4; ++quarterCell) {
            const int row = quarterCell / 2;
            const int column = quarterCell % 2;
            for (int direction = 0; direction < directions; ++direction) {
                const std::array weights{random.uniform(), random.uniform(), random.uniform(),
                                         random.uniform()};
                const double mean = (weights[0] + weights[1] + weights[2] + weights[3]) / 4;
                set(row, column, direction, weights[0] - mean);
                set(3 - row, column, direction, weights[1] - mean);
                set(row, 3 - column, direction, weights[2] - mean);
                set(3 - row, 3 - column, direction, weights[3] - mean);
            }
        }
    }
    return planes;
}

Signature::Keypoint pack(const cv::KeyPoint& point, const cv::Mat& descriptor) {
    static const cv::Mat hyperplanes = makeHyperplanes();
    const auto share = [](double pixels) { return cv::saturate_cast<uchar>(pixels * 256 / keypointSide); };
    Signature::Keypoint keypoint{.x = share(point.pt.x + 0.5),
                                 .y = share(point.pt.y + 0.5),
                                 .diameter = share(point.size),
                                 .angle = static_cast<std::uint8_t>(cvRound(point.angle * 256 / 360))};
    for (int bit = 0; bit < hyperplanes.rows; ++bit) {
        keypoint.hash.at(bit / 8) |= (hyperplanes.row(bit).dot(descriptor) > 0 ? 1 : 0) << (bit % 8);
    }
    return keypoint;
}

cv::Mat greySquare(const cv::Mat& grey, int side) {
    cv::Mat square(side, side, CV_32F);
    resampleInto(grey, square, Resampling::Best);
    cv::normalize(square, square, 0, 255, cv::NORM_MINMAX, CV_8U);
    return square;
}

} // namespace

Signature signatureOf(const Image& picture) {
    cv::Mat grey;
    cv::cvtColor(viewOf(picture), grey, cv::COLOR_RGB2GRAY);
    grey.convertTo(grey, CV_32F);
    Signature signature;
    std::copy_n(greySquare(grey, Signature::thumbnailSide).data, signature.thumbnail.size(),
                signature.thumbnail.begin());

    const int slots = std::ssize(signature.keypointSlots);
    std::vector<cv::KeyPoint> points;
    cv::Mat descriptors;
    cv::SIFT::create(slots, 3, 0.02, 10, 1.6, CV_32F, true)
        ->detectAndCompute(greySquare(grey, keypointSide), cv::noArray(), points, descriptors);
    // SIFT gives more than were asked for when some are equally strong.
    signature.keypointCount = std::min(slots, descriptors.rows);
    for (int index = 0; index < signature.keypointCount; ++index) {
        signature.keypointSlots.at(index) = pack(points[index], descriptors.row(index));
    }
    return signature;
}

PerceptualHash perceptualHashOf(const Image& picture) {
    PerceptualHash look;
    resampleInto(viewOf(picture), viewOf(look.colours, {4, 4}), Resampling::Best);
    return look;
}

} // namespace boxwright
