#include "core/imaging/matching/overlay.h"

#include "core/pixels/pixels.h"

#include <opencv2/imgproc.hpp>
#include <opencv2/video/tracking.hpp>

namespace boxwright {
namespace {

cv::Matx33d matrixOf(const Alignment& alignment) {
    const auto& [a, b, c, d, e, f] = alignment.values;
    return {a, b, c, d, e, f, 0, 0, 1};
}

/// From an alignment's coordinates to those of pixels' centres.
cv::Matx33d toPixels(cv::Size2d size) {
    return {size.width, 0, (size.width - 1) / 2, 0, size.height, (size.height - 1) / 2, 0, 0, 1};
}

/// The size at which a picture has about the detail of another, which `map` leads to.
cv::Size sizeToMatch(Size own, cv::Size other, const cv::Matx33d& map, int maxSide) {
    const auto along = [&](int axis, int ownSide) {
        const double otherSide = std::hypot(map(0, axis) * other.width, map(1, axis) * other.height);
        return std::max(1, cvRound(std::min<double>({otherSide, 1.0 * ownSide, 1.0 * maxSide})));
    };
    return {along(0, own.width), along(1, own.height)};
}

cv::Mat greyAsRgb(const cv::Mat& pixels) {
    cv::Mat grey;
    cv::cvtColor(pixels, grey, cv::COLOR_RGB2GRAY);
    cv::cvtColor(grey, grey, cv::COLOR_GRAY2RGB);
    return grey;
}

bool isGrey(const cv::Mat& pixels) {
    return cv::norm(pixels, greyAsRgb(pixels), cv::NORM_INF) <= 2;
}

/// Two pictures, shrunk to like detail.
struct ShrunkPair {
    cv::Mat first;
    cv::Mat second;
    /// From the first's pixels to the second's.
    cv::Matx23f warp;

    ShrunkPair(const Image& firstImage, const Image& secondImage, const Alignment& alignment, int maxSide) {
        const cv::Matx33d map = matrixOf(alignment);
        const cv::Mat whole = viewOf(secondImage);
        first.create(sizeToMatch(firstImage.size, whole.size(), map, maxSide), CV_8UC3);
        second.create(sizeToMatch(secondImage.size, first.size(), map.inv(), 4 * maxSide), CV_8UC3);
        resampleInto(viewOf(firstImage), first, Resampling::Best);
        resampleInto(whole, second, Resampling::Best);
        warp = (toPixels(second.size()) * map * toPixels(first.size()).inv()).get_minor<2, 3>(0, 0);
    }

    [[nodiscard]] Alignment alignment() const {
        cv::Matx33d pixels = cv::Matx33d::eye();
        std::ranges::copy(warp.val, pixels.val);
        const cv::Matx33d map = toPixels(second.size()).inv() * pixels * toPixels(first.size());
        return {std::to_array(map.get_minor<2, 3>(0, 0).val)};
    }
};

} // namespace

Overlay::Overlay(const Image& firstImage, const Image& secondImage, const Alignment& alignment, int maxSide) {
    const ShrunkPair pair(firstImage, secondImage, alignment, maxSide);
    const cv::Size size = pair.first.size();
    cv::warpAffine(pair.second, second, pair.warp, size, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP,
                   cv::BORDER_REPLICATE);
    cv::warpAffine(cv::Mat(pair.second.size(), CV_8U, cv::Scalar(255)), mask, pair.warp, size,
                   cv::INTER_NEAREST | cv::WARP_INVERSE_MAP);
    // The blur brings in what lies beyond an edge, which the other picture may have and this one lacks.
    cv::erode(mask, mask, cv::Mat::ones(7, 7, CV_8U), {-1, -1}, 1, cv::BORDER_CONSTANT,
              alignment.symmetryWithin(0) ? 255 : 0);
    first = pair.first;
    const bool oneIsGrey = isGrey(first) != isGrey(second);
    for (cv::Mat* pixels : {&first, &second}) {
        if (oneIsGrey) {
            *pixels = greyAsRgb(*pixels);
        }
        pixels->convertTo(*pixels, CV_32F);
        cv::GaussianBlur(*pixels, *pixels, {5, 5}, 1);
    }
}

std::optional<Alignment> refine(const Image& first, const Image& second, Alignment alignment) {
    for (const int side : {48, 128}) {
        ShrunkPair pair(first, second, alignment, side);
        cv::cvtColor(pair.first, pair.first, cv::COLOR_RGB2GRAY);
        cv::cvtColor(pair.second, pair.second, cv::COLOR_RGB2GRAY);
        // The rim is left out, since a tilted or padded copy has its fill there.
        const auto inner = [](const cv::Mat& pixels) {
            cv::Mat mask(pixels.size(), CV_8U, cv::Scalar(255));
            cv::rectangle(mask, cv::Rect({}, mask.size()), 0, 3);
            return mask;
        };
        try {
            const cv::TermCriteria criteria(cv::TermCriteria::COUNT | cv::TermCriteria::EPS,
                                            side < 100 ? 15 : 6, 1e-4);
            if (cv::findTransformECCWithMask(pair.first, pair.second, inner(pair.first), inner(pair.second),
                                             pair.warp, cv::MOTION_AFFINE, criteria, 3) < 0.8) {
                return std::nullopt;
            }
        } catch (const cv::Exception& exception) {
            if (exception.code != cv::Error::StsNoConv) {
                throw;
            }
            return std::nullopt;
        }
        alignment = pair.alignment();
    }
    return alignment;
}

} // namespace boxwright
