#include "core/jobs/assist/what_next.h"

#include "core/base/random.h"

#include <cmath>

namespace boxwright {
namespace {

// These bound the time. Past them, doubt alone orders the images.
constexpr std::size_t mostCompared = 2000;
constexpr std::size_t mostPicked = 300;

struct Candidate {
    ImageId id;
    double uncertainty = 0;
    const PerceptualHash* perceptualHash = nullptr;
    /// To the nearest done or picked image. Pictures further apart than it is at first are simply different.
    double distance = 64;

    void compareWith(const PerceptualHash* other) {
        if (perceptualHash != nullptr && other != nullptr) {
            distance = std::min(distance, perceptualHash->colourDistance(*other));
        }
    }
    [[nodiscard]] double use() const { return uncertainty * std::sqrt(distance); }
};

} // namespace

std::vector<ImageId> orderByUse(const std::vector<ImageRecord>& images, const PreLabelsByImage& preLabels,
                                const PerceptualHashes& perceptualHashes) {
    std::vector<Candidate> candidates;
    std::vector<const PerceptualHash*> done;
    bool seesAny = false;
    // Shuffled, so that what the bounds leave is a fair sample.
    for (const int position : Random{0}.permutation(static_cast<int>(images.size()))) {
        const ImageRecord& image = images[position];
        const auto found = perceptualHashes.find(image.id);
        const PerceptualHash* perceptualHash = found != perceptualHashes.end() ? &found->second : nullptr;
        if (image.state != ImageState::Done) {
            const auto seen = preLabels.find(image.id);
            seesAny = seesAny || seen != preLabels.end();
            candidates.push_back(
                {image.id, seen == preLabels.end() ? -1 : seen->second.uncertainty, perceptualHash});
        } else if (done.size() < mostCompared) {
            done.push_back(perceptualHash);
        }
    }
    for (Candidate& candidate : candidates) {
        candidate.uncertainty = seesAny ? candidate.uncertainty : 1;
    }
    std::ranges::stable_sort(candidates, std::greater{}, &Candidate::uncertainty);

    const std::span compared = std::span(candidates).first(std::min(mostCompared, candidates.size()));
    for (Candidate& candidate : compared) {
        for (const PerceptualHash* perceptualHash : done) {
            candidate.compareWith(perceptualHash);
        }
    }
    for (std::size_t picked = 0; picked < std::min(mostPicked, compared.size()); ++picked) {
        const std::span rest = compared.subspan(picked);
        const auto best = std::ranges::max_element(rest, {}, &Candidate::use);
        std::ranges::rotate(rest.begin(), best, best + 1);
        for (Candidate& candidate : rest.subspan(1)) {
            candidate.compareWith(rest.front().perceptualHash);
        }
    }
    std::vector<ImageId> order;
    std::ranges::transform(candidates, std::back_inserter(order), &Candidate::id);
    return order;
}

} // namespace boxwright
