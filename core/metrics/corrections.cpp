#include "core/metrics/corrections.h"

#include <ranges>

namespace boxwright {
namespace {

/// Of equally good ones the highest, since a wrong suggestion also costs a look.
double leastWorkConfidence(std::span<const ScoredImage> images) {
    std::pair<int, double> best{std::numeric_limits<int>::max(), 0};
    for (int step = 18; step >= 2; --step) {
        const double confidence = step * 0.05;
        int actions = 0;
        for (const ScoredImage& image : images) {
            std::vector<Detection> shown = image.detections;
            std::erase_if(shown, [=](const Detection& detection) { return detection.score <= confidence; });
            actions += correctionsFor(image.objects, shown).total();
        }
        best = actions < best.first ? std::pair(actions, confidence) : best;
    }
    return best.second;
}

} // namespace

std::vector<int> suggestionsFor(std::span<const Object> truth, std::span<const Detection> suggestions) {
    struct Pair {
        bool misfits = false;
        bool misnamed = false;
        double overlap = 0;
        std::size_t object = 0;
        std::size_t suggestion = 0;
    };
    std::vector<Pair> pairs;
    for (std::size_t object = 0; object < truth.size(); ++object) {
        for (std::size_t suggestion = 0; suggestion < suggestions.size(); ++suggestion) {
            if (const double overlap = iou(truth[object].box, suggestions[suggestion].box);
                overlap >= adjustableIou) {
                pairs.push_back({overlap < fittingIou,
                                 truth[object].classIndex != suggestions[suggestion].classIndex, overlap,
                                 object, suggestion});
            }
        }
    }
    std::ranges::stable_sort(pairs, {}, [](const Pair& pair) {
        return std::pair(static_cast<int>(pair.misfits) + static_cast<int>(pair.misnamed), -pair.overlap);
    });

    std::vector<int> chosen(truth.size(), -1);
    std::vector<bool> used(suggestions.size());
    for (const Pair& pair : pairs) {
        if (chosen[pair.object] < 0 && !used[pair.suggestion]) {
            chosen[pair.object] = static_cast<int>(pair.suggestion);
            used[pair.suggestion] = true;
        }
    }
    return chosen;
}

Corrections correctionsFor(std::span<const Object> truth, std::span<const Detection> suggestions) {
    Corrections work{.deletions = static_cast<int>(suggestions.size())};
    for (const auto& [object, chosen] : std::views::zip(truth, suggestionsFor(truth, suggestions))) {
        if (chosen < 0) {
            ++work.draws;
            continue;
        }
        --work.deletions;
        work.adjustments += iou(object.box, suggestions[chosen].box) < fittingIou ? 1 : 0;
        work.classChanges += object.classIndex != suggestions[chosen].classIndex ? 1 : 0;
    }
    return work;
}

Confidences leastWorkConfidences(std::span<const ScoredImage> images) {
    constexpr int enoughLabels = 30;
    std::map<int, int> labels;
    for (const ScoredImage& image : images) {
        for (const Object& object : image.objects) {
            ++labels[object.classIndex];
        }
    }
    Confidences confidences(leastWorkConfidence(images));
    for (const auto& [classIndex, count] : labels) {
        if (count >= enoughLabels) {
            const auto isOther = [classIndex](const auto& boxed) { return boxed.classIndex != classIndex; };
            std::vector<ScoredImage> ofClass(images.begin(), images.end());
            for (ScoredImage& image : ofClass) {
                std::erase_if(image.objects, isOther);
                std::erase_if(image.detections, isOther);
            }
            confidences.byClass[classIndex] = leastWorkConfidence(ofClass);
        }
    }
    return confidences;
}

} // namespace boxwright
