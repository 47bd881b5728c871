#include "core/metrics/voc_scores.h"

#include "core/metrics/precision_curve.h"

namespace boxwright {

ImageMatches<VocRules::Entry> VocRules::match(const ScoredImage& image, int position) {
    ImageMatches<Entry> matches;
    for (const Object& object : image.objects) {
        matches.labels.emplace_back(object.classIndex, LabelCounts{object.isIgnoreRegion() ? 0 : 1});
    }
    matcher_.load(image);
    const std::vector<Outcome> outcomes = outcomesOf(matcher_.match(0.5), image);
    matches.entries.reserve(outcomes.size());
    for (const auto [index, rank] : matcher_.detections()) {
        if (const Detection& detection = image.detections[index]; outcomes[index] != Outcome::Ignored) {
            matches.entries.emplace_back(
                detection.classIndex,
                Entry{{detection.score, position, rank}, outcomes[index] == Outcome::TruePositive});
        }
    }
    return matches;
}

VocAp VocRules::scoreClass(const ClassRanking<Entry>& ranking) {
    const int labels = ranking.labels.front();
    if (labels == 0) {
        return {};
    }
    PrecisionCurve curve;
    for (const Entry& entry : ranking.entries) {
        curve.add(entry.hit);
    }
    return {curve.averagePrecision(labels, Evaluator::Voc), curve.area(labels)};
}

VocScores VocRules::summarise(std::span<const VocAp> classes) {
    return {{meanOfPresent(classes, std::mem_fn(&VocAp::elevenPoint)),
             meanOfPresent(classes, std::mem_fn(&VocAp::allPoint))},
            {classes.begin(), classes.end()}};
}

} // namespace boxwright
