#include "core/imaging/matching/keypoint_alignment.h"

#include <opencv2/core.hpp>

#include <bit>
#include <complex>
#include <numbers>

namespace boxwright {
namespace {

constexpr int maxHashDistance = 16;
/// The pairs that are tried as a start. The rest can only agree.
constexpr std::size_t maxSeeds = 12;
constexpr std::size_t minInliers = 3;

/// Points are complex numbers, so that one product turns and scales.
using Point = std::complex<double>;

/// Two keypoints that look alike.
struct Pair {
    Point from;
    Point to;
    /// How the second is turned and scaled against the first.
    Point change;
    int distance = 0;

    [[nodiscard]] bool agreesWith(const Pair& seed) const {
        // The tolerance grows with the way, since the two axes may be stretched differently.
        const Point way = seed.change * (from - seed.from);
        return std::norm(change / seed.change - 1.0) < 0.2 &&
               std::abs(seed.to + way - to) < 0.02 + 0.25 * std::abs(way);
    }
};

Point placeOf(const Signature::Keypoint& keypoint) {
    return {keypoint.x / 256.0 - 0.5, keypoint.y / 256.0 - 0.5};
}

Point axisOf(const Signature::Keypoint& keypoint) {
    return std::polar(std::max<double>(1, keypoint.diameter), keypoint.angle * std::numbers::pi / 128);
}

/// The most alike first. With `mirrored`, the first picture is taken upside down.
std::vector<Pair> likePairs(const Signature& first, const Signature& second, bool mirrored) {
    const auto flip = [&](Point point) { return mirrored ? std::conj(point) : point; };
    std::vector<Pair> pairs;
    for (const Signature::Keypoint& from : first.keypoints()) {
        for (const Signature::Keypoint& to : second.keypoints()) {
            if (const int distance = std::popcount(hashOf(from, mirrored) ^ hashOf(to, false));
                distance <= maxHashDistance) {
                pairs.push_back(
                    {flip(placeOf(from)), placeOf(to), axisOf(to) / flip(axisOf(from)), distance});
            }
        }
    }
    std::ranges::stable_sort(pairs, {}, &Pair::distance);
    return pairs;
}

/// One pair for each place, because SIFT gives a spot once for each of its directions.
std::vector<Pair> inliersOf(const Pair& seed, const std::vector<Pair>& pairs) {
    std::vector<Pair> inliers;
    for (const Pair& pair : pairs) {
        const auto sharesPlace = [&](const Pair& other) {
            return other.from == pair.from || other.to == pair.to;
        };
        if (pair.agreesWith(seed) && std::ranges::none_of(inliers, sharesPlace)) {
            inliers.push_back(pair);
        }
    }
    return inliers;
}

/// By least squares. The keypoints' own turns and scales decide where their places lie along a line.
Alignment fit(const std::vector<Pair>& inliers) {
    cv::Matx33d normal;
    cv::Matx32d right;
    const auto add = [&](Point from, double offset, Point to) {
        const cv::Matx31d row(from.real(), from.imag(), offset);
        normal += row * row.t();
        right += row * cv::Matx12d(to.real(), to.imag());
    };
    for (const Pair& pair : inliers) {
        add(pair.from, 1, pair.to);
        for (const Point step : {Point(0.02, 0), Point(0, 0.02)}) {
            add(step, 0, step * pair.change);
        }
    }
    return {std::to_array(normal.solve(right, cv::DECOMP_CHOLESKY).t().val)};
}

} // namespace

std::uint64_t hashOf(const Signature::Keypoint& keypoint, bool mirrored) {
    return std::rotl(std::bit_cast<std::uint64_t>(keypoint.hash), mirrored ? 32 : 0);
}

std::optional<Alignment> alignByKeypoints(const Signature& first, const Signature& second, bool mirrored) {
    const std::vector<Pair> pairs = likePairs(first, second, mirrored);
    std::vector<Pair> best;
    for (const Pair& seed : std::span(pairs).first(std::min(maxSeeds, pairs.size()))) {
        if (std::vector<Pair> inliers = inliersOf(seed, pairs); inliers.size() > best.size()) {
            best = std::move(inliers);
        }
    }
    if (best.size() < minInliers) {
        return std::nullopt;
    }
    // A pair that agreed only by chance would bend the fit, so the worst go while they lie off it.
    Alignment alignment = fit(best);
    const auto errorOf = [&](const Pair& pair) {
        const auto [x, y] = alignment.apply(pair.from.real(), pair.from.imag());
        return std::abs(Point(x, y) - pair.to);
    };
    while (best.size() > minInliers) {
        const auto worst = std::ranges::max_element(best, {}, errorOf);
        if (errorOf(*worst) < 0.015) {
            break;
        }
        best.erase(worst);
        alignment = fit(best);
    }
    if (mirrored) {
        alignment.values[1] *= -1;
        alignment.values[4] *= -1;
    }
    return alignment;
}

} // namespace boxwright
