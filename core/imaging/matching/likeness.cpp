#include "core/imaging/matching/likeness.h"

#include "core/imaging/matching/overlay.h"

#include <opencv2/imgproc.hpp>

#include <span>

namespace boxwright {
namespace {

constexpr int textureSide = 128;
constexpr int patchSide = 8;
/// A patch whose fine detail has a smaller root mean square, in grey levels, is plain.
constexpr double minTexture = 0.6;
constexpr double minPatchCorrelation = 0.7;
constexpr double minAgreement = 0.6;
/// Any lone shape on a plain ground can be moved and stretched onto another, so a crop must agree in this
/// share of all its patches.
constexpr double minEvidence = 0.25;
/// A crop must lie in the other picture by this share of its area, and cover so much of it.
constexpr double minInside = 0.85;
constexpr double minCovered = 0.2;
constexpr double minOverlap = 0.5;
/// Pictures that share their edges and differ by more, in grey levels, have the same layout and no more.
constexpr double maxMeanResidual = 9;
constexpr double maxWorstResidual = 1.3;

/// How the fine detail of two pictures agrees. Light and shade do not count, because every picture from one
/// rig shares them.
struct Texture {
    /// Counts of patches: those that both pictures have, those of them that are not plain in both, and those
    /// that agree.
    int shared = 0;
    int textured = 0;
    int agreeing = 0;

    explicit Texture(const Overlay& overlay) {
        const auto greyOf = [](const cv::Mat& pixels) {
            cv::Mat grey;
            cv::cvtColor(pixels, grey, cv::COLOR_RGB2GRAY);
            return grey;
        };
        const auto detailOf = [](const cv::Mat& grey) -> cv::Mat {
            cv::Mat shade;
            cv::GaussianBlur(grey, shade, {9, 9}, 2);
            return grey - shade;
        };
        const cv::Mat firstGrey = greyOf(overlay.first);
        const cv::Mat secondGrey = greyOf(overlay.second);
        const cv::Mat first = detailOf(firstGrey);
        const cv::Mat second = detailOf(secondGrey);
        // Brightening wipes out the detail of what it turns white.
        const cv::Mat isKnown = overlay.mask & ((firstGrey < 250) | (secondGrey < 128)) &
                                ((secondGrey < 250) | (firstGrey < 128));
        for (int top = 0; top + patchSide <= first.rows; top += patchSide) {
            for (int left = 0; left + patchSide <= first.cols; left += patchSide) {
                const cv::Rect patch(left, top, patchSide, patchSide);
                shared += cv::countNonZero(overlay.mask(patch)) == patch.area() ? 1 : 0;
                if (cv::countNonZero(isKnown(patch)) < patch.area()) {
                    continue;
                }
                const double a = cv::norm(first(patch));
                const double b = cv::norm(second(patch));
                if (std::max(a, b) > minTexture * patchSide) {
                    ++textured;
                    agreeing += first(patch).dot(second(patch)) > minPatchCorrelation * a * b ? 1 : 0;
                }
            }
        }
    }

    [[nodiscard]] double agreement() const { return agreeing / std::max(1.0, 1.0 * textured); }
    [[nodiscard]] double evidence() const { return agreeing / std::max(1.0, 1.0 * shared); }
};

/// The source, with the change of brightness, contrast and gamma in each channel that brings it closest to
/// the target. It is not clipped to the range of pixels. A freer model could paint over an object.
cv::Mat recoloured(const cv::Mat& source, const cv::Mat& target, const cv::Mat& mask) {
    const auto termsOf = [](double value) { return cv::Vec3d(1, value / 255, std::sqrt(value / 255)); };
    const int step = std::max(1, cvRound(std::sqrt(source.total()) / 48));
    cv::Mat result(source.size(), source.type());
    for (int channel = 0; channel < 3; ++channel) {
        // A pull towards no change settles what the pixels leave open, and keeps a few from bending the
        // curve.
        cv::Matx33d normal = cv::Matx33d::diag({1e-6, 1e-4, 0.003});
        cv::Vec3d right(0, 255 * normal(1, 1), 0);
        for (int y = 0; y < source.rows; y += step) {
            for (int x = 0; x < source.cols; x += step) {
                const double value = target.at<cv::Vec3f>(y, x)[channel];
                if (mask.at<uchar>(y, x) != 0) {
                    // What is clipped says little about the curve.
                    const double weight = value > 10 && value < 240 ? 1 : 0.001;
                    const cv::Vec3d terms = termsOf(source.at<cv::Vec3f>(y, x)[channel]);
                    normal += terms * terms.t() * weight;
                    right += terms * (value * weight);
                }
            }
        }
        const cv::Vec3d weights = normal.solve(right, cv::DECOMP_CHOLESKY);
        const auto* from = source.ptr<cv::Vec3f>();
        for (cv::Vec3f& to : std::span(result.ptr<cv::Vec3f>(), result.total())) {
            to[channel] = static_cast<float>(weights.dot(termsOf((*from++)[channel])));
        }
    }
    return result;
}

cv::Mat largestChannel(const cv::Mat& pixels) {
    std::array<cv::Mat, 3> channels;
    cv::split(pixels, channels.data());
    return cv::max(channels[0], cv::Mat(cv::max(channels[1], channels[2])));
}

/// The range of values around each pixel.
cv::Mat contrastOf(const cv::Mat& pixels) {
    cv::Mat range;
    cv::morphologyEx(pixels, range, cv::MORPH_GRADIENT, cv::Mat::ones(5, 5, CV_8U));
    return largestChannel(range);
}

/// What is left between two pictures after recolouring the source.
struct Residual {
    /// In grey levels.
    double mean = 0;
    /// As a multiple of what compression, noise and resampling could leave at that place.
    double worst = 0;

    Residual(const cv::Mat& source, const cv::Mat& target, const cv::Mat& mask) {
        const cv::Mat unclipped = recoloured(source, target, mask);
        const cv::Mat expected =
            cv::min(cv::Mat(cv::max(unclipped, cv::Scalar::all(0))), cv::Scalar::all(255));
        const cv::Mat signedDifference = expected - target;
        cv::Mat brightness;
        cv::cvtColor(signedDifference, brightness, cv::COLOR_RGB2GRAY);
        // Compression keeps brightness far better than colour, so a difference in colour alone counts for
        // less.
        const cv::Mat difference =
            cv::max(cv::Mat(cv::abs(brightness)), cv::Mat(largestChannel(cv::abs(signedDifference)) * 0.4));
        mean = cv::mean(difference, mask)[0];

        // An edge that only one picture has excuses nothing.
        cv::Mat allowed =
            cv::min(contrastOf(expected), contrastOf(target)) * 0.25 + (6 + 4 * std::min(mean, 4.0));
        // Clipping came before shrinking, so its result cannot be foreseen exactly.
        cv::Mat isClipped = largestChannel(cv::abs(unclipped - expected)) > 8;
        cv::dilate(isClipped, isClipped, cv::Mat::ones(7, 7, CV_8U));
        cv::add(allowed, contrastOf(unclipped) * 0.2 + 6, allowed, isClipped);
        cv::minMaxLoc(difference / allowed, nullptr, &worst, nullptr, nullptr, mask);
    }
};

/// For pictures whose texture agrees: `same` when nothing shows in only one of them.
std::optional<Likeness> likenessByResidual(const Overlay& overlay, Likeness same) {
    // Clipping loses something, so only one of the two ways may work.
    double mean = 255;
    for (const auto& [source, target] :
         {std::pair(overlay.second, overlay.first), {overlay.first, overlay.second}}) {
        const Residual residual(source, target, overlay.mask);
        if (residual.worst <= maxWorstResidual && residual.mean <= maxMeanResidual) {
            return same;
        }
        mean = std::min(mean, residual.mean);
    }
    return mean <= maxMeanResidual ? std::optional(Likeness::NearIdentical) : std::nullopt;
}

/// The shares of the two pictures that the other has too, the smaller first.
std::pair<double, double> overlapOf(const Alignment& alignment) {
    const std::vector<cv::Point2f> frame{{-0.5F, -0.5F}, {0.5F, -0.5F}, {0.5F, 0.5F}, {-0.5F, 0.5F}};
    std::vector<cv::Point2f> moved;
    cv::transform(frame, moved, cv::Matx23d(alignment.values.data()));
    std::vector<cv::Point2f> common;
    const double ofSecond = cv::intersectConvexConvex(frame, moved, common);
    return std::minmax({ofSecond, ofSecond / std::max(1e-6, cv::contourArea(moved))});
}

} // namespace

std::optional<Likeness> comparePictures(const Image& first, const Image& second, const Alignment& guess) {
    std::optional<Likeness> likeness;
    if (guess.symmetryWithin(0)) {
        const Texture texture(Overlay(first, second, guess, textureSide));

        if (texture.agreement() >= minAgreement) {
            likeness = likenessByResidual(Overlay(first, second, guess, comparedSide), Likeness::Copy);
        }
    }
    if (likeness == Likeness::Copy) {
        return likeness;
    }
    const std::optional<Alignment> alignment = refine(first, second, guess);
    if (!alignment || (likeness && alignment->symmetryWithin(0.002))) {
        return likeness;
    }
    const auto [covered, inside] = overlapOf(*alignment);
    if (covered < minCovered || inside < minOverlap) {
        return likeness;
    }
    const Texture texture(Overlay(first, second, *alignment, textureSide));

    if (texture.agreement() < minAgreement || texture.evidence() < minEvidence) {
        return likeness;
    }
    const std::optional<Likeness> aligned =
        likenessByResidual(Overlay(first, second, *alignment, comparedSide), Likeness::Crop);
    return std::max(likeness,
                    inside < minInside ? std::min(aligned, std::optional(Likeness::Overlapping)) : aligned);
}

bool differInDetail(const Image& first, const Image& second) {
    const Overlay overlay(first, second, {}, std::max(first.size.width, first.size.height));
    return likenessByResidual(overlay, Likeness::Copy) != Likeness::Copy;
}

} // namespace boxwright
