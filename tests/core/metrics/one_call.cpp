#include "tests/core/metrics/one_call.h"

#include "core/metrics/incremental_ap.h"

#include <cmath>

namespace boxwright {

ImageMatch matchImage(const ScoredImage& image, const MatchOptions& options) {
    const double threshold = reachable(options.iou);
    GreedyMatcher matcher({.cap = options.cap, .minIou = threshold});
    ScoredImage sure = image;
    for (Detection& detection : sure.detections) {
        if (options.confidence > 0 && detection.score <= options.confidence) {
            detection.score = std::nan("");
        }
    }
    matcher.load(sure);

    ImageMatch result{.detections = std::vector<DetectionMatch>(image.detections.size())};
    for (const RankedDetection& ranked : matcher.detections()) {
        result.detections[ranked.index].outcome = Outcome::FalsePositive;
    }
    const std::span<const Match> matches = matcher.match(threshold);
    for (const Match& match : matches) {
        result.detections[match.detection] = {match.ignored ? Outcome::Ignored : Outcome::TruePositive,
                                              match.object, match.iou};
        result.counts.truePositives += match.ignored ? 0 : 1;
    }
    for (int object = 0; object < std::ssize(image.objects); ++object) {
        if (!image.objects[object].crowd && !std::ranges::contains(matches, object, &Match::object)) {
            result.missedObjects.push_back(object);
        }
    }
    result.counts.falsePositives = static_cast<int>(matcher.detections().size() - matches.size());
    result.counts.falseNegatives = static_cast<int>(result.missedObjects.size());
    return result;
}

ErrorTypeScores scoreErrorTypes(std::span<const ScoredImage> images, int classCount, int cap) {
    return IncrementalAp(TideRules(cap), images, classCount).scores();
}

} // namespace boxwright
