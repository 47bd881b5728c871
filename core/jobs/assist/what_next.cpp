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
    double doubt = 0;
    const Look* look = nullptr;
    /// To the nearest done or picked image. Pictures further apart than it is at first are simply different.
    double distance = 64;

    void compareWith(const Look* other) {
        if (look != nullptr && other != nullptr) {
            distance = std::min(distance, look->colourDistance(*other));
        }
    }
    [[nodiscard]] double use() const { return doubt * std::sqrt(distance); }
};

} // namespace

std::vector<ImageId> orderByUse(const std::vector<ImageRecord>& images, const Impressions& impressions,
                                const Looks& looks) {
    std::vector<Candidate> candidates;
    std::vector<const Look*> done;
    bool seesAny = false;
    // Shuffled, so that what the bounds leave is a fair sample.
    for (const int position : Random{0}.permutation(static_cast<int>(images.size()))) {
        const ImageRecord& image = images[position];
        const auto found = looks.find(image.id);
        const Look* look = found != looks.end() ? &found->second : nullptr;
        if (image.state != ImageState::Done) {
            const auto seen = impressions.find(image.id);
            seesAny = seesAny || seen != impressions.end();
            candidates.push_back({image.id, seen == impressions.end() ? -1 : seen->second.doubt, look});
        } else if (done.size() < mostCompared) {
            done.push_back(look);
        }
    }
    for (Candidate& candidate : candidates) {
        candidate.doubt = seesAny ? candidate.doubt : 1;
    }
    std::ranges::stable_sort(candidates, std::greater{}, &Candidate::doubt);

    const std::span compared = std::span(candidates).first(std::min(mostCompared, candidates.size()));
    for (Candidate& candidate : compared) {
        for (const Look* look : done) {
            candidate.compareWith(look);
        }
    }
    for (std::size_t picked = 0; picked < std::min(mostPicked, compared.size()); ++picked) {
        const std::span rest = compared.subspan(picked);
        const auto best = std::ranges::max_element(rest, {}, &Candidate::use);
        std::ranges::rotate(rest.begin(), best, best + 1);
        for (Candidate& candidate : rest.subspan(1)) {
            candidate.compareWith(rest.front().look);
        }
    }
    std::vector<ImageId> order;
    std::ranges::transform(candidates, std::back_inserter(order), &Candidate::id);
    return order;
}

} // namespace boxwright
