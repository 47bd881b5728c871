#include "core/metrics/matching.h"

#include "core/metrics/greedy_matcher.h"

#include <algorithm>

namespace boxwright {

namespace {

double share(int part, int rest) {
    return part > 0 ? part / (static_cast<double>(part) + rest) : 0;
}

} // namespace

MatchCounts& MatchCounts::operator+=(const MatchCounts& other) {
    hits += other.hits;
    falseAlarms += other.falseAlarms;
    misses += other.misses;
    return *this;
}

double MatchCounts::precision() const {
    return share(hits, falseAlarms);
}

double MatchCounts::recall() const {
    return share(hits, misses);
}

double MatchCounts::f1() const {
    return share(2 * hits, falseAlarms + misses);
}

ImageMatch matchImage(const ScoredImage& image, const MatchOptions& options) {
    const double threshold = reachable(options.iou);
    GreedyMatcher matcher({.confidence = options.confidence, .cap = options.cap, .leastIou = threshold});
    matcher.load(image);

    ImageMatch result{.detections = std::vector<DetectionMatch>(image.detections.size())};
    for (const RankedDetection& ranked : matcher.detections()) {
        result.detections[ranked.index].outcome = Outcome::FalseAlarm;
    }
    const std::span<const Match> matches = matcher.match(threshold);
    for (const Match& match : matches) {
        result.detections[match.detection] = {match.ignored ? Outcome::Ignored : Outcome::Hit, match.object,
                                              match.iou};
        result.counts.hits += match.ignored ? 0 : 1;
    }
    for (int object = 0; object < std::ssize(image.objects); ++object) {
        if (!image.objects[object].crowd && !matcher.isTaken(object)) {
            result.missedObjects.push_back(object);
        }
    }
    result.counts.falseAlarms = static_cast<int>(matcher.detections().size() - matches.size());
    result.counts.misses = static_cast<int>(result.missedObjects.size());
    return result;
}

} // namespace boxwright
