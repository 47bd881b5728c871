#include "core/metrics/greedy_matcher.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <ranges>
#include <tuple>

namespace boxwright {

namespace {

double overlap(const Box& detection, const Object& object) {
    if (!object.crowd) {
        return iou(detection, object.box);
    }
    const double shared = intersection(detection, object.box).area();
    return shared > 0 ? shared / detection.area() : 0;
}

} // namespace

std::vector<Outcome> outcomesOf(std::span<const Match> matches, const ScoredImage& image) {
    std::vector outcomes(image.detections.size(), Outcome::FalsePositive);
    for (const Match& match : matches) {
        outcomes[match.detection] = match.ignored ? Outcome::Ignored : Outcome::TruePositive;
    }
    return outcomes;
}

void GreedyMatcher::load(const ScoredImage& image) {
    objects_ = image.objects;
    rankDetections(image.detections);
    findCandidates(image.detections);
}

void GreedyMatcher::rankDetections(std::span<const Detection> detections) {
    ranked_.clear();
    ranked_.reserve(detections.size());
    for (int index = 0; index < std::ssize(detections); ++index) {
        if (!std::isnan(detections[index].score)) {
            ranked_.push_back({.index = index});
        }
    }

    const auto capGroup = [&](const RankedDetection& ranked) {
        return options_.evaluator == Evaluator::Tide ? 0 : detections[ranked.index].classIndex;
    };
    std::ranges::sort(ranked_, {}, [&](const RankedDetection& ranked) {
        return std::tuple(capGroup(ranked), -detections[ranked.index].score, ranked.index);
    });
    for (std::size_t i = 1; i < ranked_.size(); ++i) {
        if (capGroup(ranked_[i]) == capGroup(ranked_[i - 1])) {
            ranked_[i].rank = ranked_[i - 1].rank + 1;
        }
    }
    std::erase_if(ranked_, [&](const RankedDetection& ranked) { return ranked.rank >= options_.cap; });
}

void GreedyMatcher::findCandidates(std::span<const Detection> detections) {
    const auto classOf = [&](int object) { return objects_[object].classIndex; };
    objectsByClass_.resize(objects_.size());
    std::iota(objectsByClass_.begin(), objectsByClass_.end(), 0);
    std::ranges::sort(objectsByClass_, {}, [&](int object) { return std::pair(classOf(object), object); });

    candidates_.clear();
    for (const RankedDetection& ranked : ranked_) {
        const Detection& detection = detections[ranked.index];
        for (const int object :
             std::ranges::equal_range(objectsByClass_, detection.classIndex, {}, classOf)) {
            const double value = overlap(detection.box, objects_[object]);
            if (value >= options_.minIou) {
                candidates_.push_back({.detection = ranked.index, .object = object, .iou = value});
            }
        }
    }
}

std::span<const Match> GreedyMatcher::match(double threshold, AreaRange areas) {
    matches_.clear();
    taken_.assign(objects_.size(), false);
    const auto sameDetection = [](const Match& a, const Match& b) { return a.detection == b.detection; };
    for (const auto choices : candidates_ | std::views::chunk_by(sameDetection)) {
        std::optional<Match> best;
        for (Match candidate : choices) {
            if (!isEligible(candidate, threshold)) {
                continue;
            }
            const Object& object = objects_[candidate.object];
            candidate.ignored = object.crowd || areas.excludes(object.area());
            if (!best || beats(candidate, *best)) {
                best = candidate;
            }
        }
        if (best && !taken_[best->object]) {
            const Object& object = objects_[best->object];
            best->ignored = best->ignored || (options_.evaluator == Evaluator::Voc && object.difficult);
            taken_[best->object] = options_.evaluator == Evaluator::Voc ? !best->ignored : !object.crowd;
            matches_.push_back(*best);
        }
    }
    return matches_;
}

bool GreedyMatcher::isEligible(const Match& candidate, double threshold) const {
    if (options_.evaluator == Evaluator::Tide && objects_[candidate.object].crowd) {
        return candidate.iou > threshold;
    }
    return candidate.iou >= threshold && (options_.evaluator == Evaluator::Voc || !taken_[candidate.object]);
}

bool GreedyMatcher::beats(const Match& later, const Match& earlier) const {
    if (later.ignored != earlier.ignored) {
        return earlier.ignored;
    }
    return options_.evaluator == Evaluator::Coco ? later.iou >= earlier.iou : later.iou > earlier.iou;
}

} // namespace boxwright
