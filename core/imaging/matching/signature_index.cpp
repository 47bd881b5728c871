#include "core/imaging/matching/signature_index.h"

#include "core/imaging/matching/keypoint_alignment.h"

#include <opencv2/core.hpp>

#include <cmath>
#include <ranges>
#include <unordered_map>

namespace boxwright {
namespace {

using Candidate = SignatureIndex::Candidate;
using Thumbnail = Signature::Thumbnail;
constexpr int side = Signature::thumbnailSide;

constexpr int maxPictureHashDistance = 12;
constexpr int maxKeypointHashDistance = 10;
constexpr double minCorrelation = 0.75;
/// These bound the work for one picture.
constexpr std::size_t maxAligned = 12;
constexpr std::size_t maxCandidatesOfAKind = 3;

/// Pearson's correlation of pairs of grey levels.
class Correlation {
public:
    void add(int a, int b) {
        ++count_;
        a_ += a;
        b_ += b;
        aa_ += a * a;
        bb_ += b * b;
        ab_ += a * b;
    }

    /// 0 when either side is flat, or when there are too few pairs to tell.
    [[nodiscard]] double value() const {
        const double n = count_;
        const double spread = (n * aa_ - 1.0 * a_ * a_) * (n * bb_ - 1.0 * b_ * b_);
        return count_ < side * side / 8 || spread <= 0 ? 0 : (n * ab_ - 1.0 * a_ * b_) / std::sqrt(spread);
    }

private:
    int count_ = 0;
    int a_ = 0;
    int b_ = 0;
    int aa_ = 0;
    int bb_ = 0;
    int ab_ = 0;
};

/// Calls `visit(index, x, y)` for each pixel of a thumbnail that falls in the other, with its place there.
template <class Visit>
void forEachAlignedPixel(const Alignment& alignment, const Visit& visit) {
    constexpr double centre = (side - 1) / 2.0;
    for (int index = 0; index < side * side; ++index) {
        const auto [row, column] = std::div(index, side);
        const auto [x, y] = alignment.apply((column - centre) / side, (row - centre) / side);
        if (std::abs(x) * side <= centre && std::abs(y) * side <= centre) {
            visit(index, x * side + centre, y * side + centre);
        }
    }
}

double correlate(const Thumbnail& first, const Thumbnail& second, const Alignment& alignment) {
    Correlation correlation;
    forEachAlignedPixel(alignment, [&](int index, double x, double y) {
        const int left = std::min(static_cast<int>(x), side - 2);
        const int top = std::min(static_cast<int>(y), side - 2);
        const auto along = [&](int row) {
            return std::lerp(second[row * side + left], second[row * side + left + 1], x - left);
        };
        correlation.add(first[index], cvRound(std::lerp(along(top), along(top + 1), y - top)));
    });
    return correlation.value();
}

double correlate(const Thumbnail& first, const Thumbnail& second) {
    Correlation correlation;
    for (const auto [a, b] : std::views::zip(first, second)) {
        correlation.add(a, b);
    }
    return correlation.value();
}

Thumbnail turned(const Thumbnail& thumbnail, int symmetry) {
    Thumbnail result{};
    forEachAlignedPixel(Alignment::ofSymmetry(symmetry), [&](int index, double x, double y) {
        result[cvRound(y) * side + cvRound(x)] = thumbnail[index];
    });
    return result;
}

/// The signs of the 8×8 lowest frequencies.
std::uint64_t perceptualHash(Thumbnail thumbnail) {
    cv::Mat spectrum;
    cv::Mat(side, side, CV_8U, thumbnail.data()).convertTo(spectrum, CV_32F);
    cv::dct(spectrum, spectrum);
    std::uint64_t hash = 0;
    for (int bit = 0; bit < 64; ++bit) {
        // The margin keeps noise from deciding the frequencies that a plain picture lacks.
        hash = hash << 1 | (spectrum.at<float>(bit / 8, bit % 8) > 4 ? 1 : 0);
    }
    return hash;
}

} // namespace

void SignatureIndex::add(const Signature& signature) {
    const int picture = static_cast<int>(signatures_.size());
    signatures_.push_back(signature);
    pictureHashes_.add(perceptualHash(signature.thumbnail), picture);
    for (const Signature::Keypoint& keypoint : signature.keypoints()) {
        keypointHashes_.add(hashOf(keypoint, false), picture);
    }
}

std::vector<Candidate> SignatureIndex::byHash(int picture) const {
    std::vector<Candidate> candidates;
    for (int symmetry = 0; symmetry < Alignment::symmetryCount; ++symmetry) {
        const Thumbnail thumbnail = turned(signatures_[picture].thumbnail, symmetry);
        std::vector<int> found;
        pictureHashes_.search(perceptualHash(thumbnail), maxPictureHashDistance,
                              HammingIndex::Probe::Neighbours, picture,
                              [&](int other, int /*distance*/) { found.push_back(other); });
        std::ranges::sort(found);
        for (const int other : std::span(found.begin(), std::ranges::unique(found).begin())) {
            candidates.push_back(
                {other, Alignment::ofSymmetry(symmetry), correlate(thumbnail, signatures_[other].thumbnail)});
        }
    }
    return candidates;
}

std::vector<Candidate> SignatureIndex::byKeypoints(int picture) const {
    const Signature& signature = signatures_[picture];
    struct Votes {
        int weight = 0;
        int picture = 0;
        bool mirrored = false;

        auto operator<=>(const Votes&) const = default;
    };
    std::vector<Votes> ranking;
    for (const bool mirrored : {false, true}) {
        std::unordered_map<int, int> weights;
        for (const Signature::Keypoint& keypoint : signature.keypoints()) {
            keypointHashes_.search(
                hashOf(keypoint, mirrored), maxKeypointHashDistance, HammingIndex::Probe::Exact, picture,
                [&](int other, int distance) { weights[other] += maxKeypointHashDistance + 1 - distance; });
        }
        for (const auto [other, weight] : weights) {
            ranking.push_back({weight, other, mirrored});
        }
    }
    const std::span best = std::span(ranking).first(std::min(maxAligned, ranking.size()));
    std::ranges::partial_sort(ranking, ranking.begin() + std::ssize(best), std::greater{});
    std::vector<Candidate> candidates;
    for (const Votes& votes : best) {
        const Signature& other = signatures_[votes.picture];
        if (std::optional<Alignment> alignment = alignByKeypoints(signature, other, votes.mirrored)) {
            if (const std::optional<int> symmetry = alignment->symmetryWithin(0.02)) {
                alignment = Alignment::ofSymmetry(*symmetry);
            }
            candidates.push_back(
                {votes.picture, *alignment, correlate(signature.thumbnail, other.thumbnail, *alignment)});
        }
    }
    return candidates;
}

std::vector<Candidate> SignatureIndex::candidatesFor(int picture) const {
    std::vector<Candidate> all = byHash(picture);
    all.append_range(byKeypoints(picture));
    std::erase_if(all, [](const Candidate& candidate) { return candidate.correlation < minCorrelation; });
    std::ranges::stable_sort(all, std::greater{}, &Candidate::correlation);
    std::vector<Candidate> wholes;
    std::vector<Candidate> crops;
    for (const Candidate& candidate : all) {
        std::vector<Candidate>& kind = candidate.alignment.symmetryWithin(0) ? wholes : crops;
        if (kind.size() < maxCandidatesOfAKind &&
            !std::ranges::contains(kind, candidate.picture, &Candidate::picture)) {
            kind.push_back(candidate);
        }
    }
    wholes.append_range(crops);
    return wholes;
}

} // namespace boxwright
