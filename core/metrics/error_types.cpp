#include "core/metrics/error_types.h"

#include "core/metrics/precision_curve.h"

#include <ranges>
#include <utility>

namespace boxwright {
namespace {

constexpr double matchIou = 0.5;

enum CountIndex : std::size_t { Labels, Misses };

std::optional<double> apOf(const PrecisionCurve& curve, int labels) {
    return labels > 0 || !curve.isEmpty() ? std::optional(curve.averagePrecision(labels, Evaluator::Tide))
                                          : std::nullopt;
}

} // namespace

ImageMatches<TideRules::Entry> TideRules::match(const ScoredImage& image, int position) {
    matcher_.load(image);
    const std::span<const Match> pairs = matcher_.match(matchIou);
    const std::vector<Outcome> outcomes = outcomesOf(pairs, image);
    // Matched, or pointed at by an error.
    std::vector<bool> found(image.objects.size());
    for (const Match& match : pairs) {
        found[match.object] = true;
    }

    ImageMatches<Entry> matches;
    matches.entries.reserve(outcomes.size());
    for (const auto [index, rank] : matcher_.detections()) {
        const Detection& detection = image.detections[index];
        const Place place{detection.score, position, 2 * rank};
        if (outcomes[index] == Outcome::TruePositive) {
            matches.entries.emplace_back(detection.classIndex, Entry{place});
            continue;
        }
        const auto [type, label] = diagnose({detection, image.objects}, matchIou);
        matches.entries.emplace_back(detection.classIndex, Entry{place, type, outcomes[index]});
        // Fixing makes the first, so most confident, error on an unmatched label a true positive in that
        // label's class.
        if ((type == ErrorType::Class || type == ErrorType::Localization) && !found[label.object]) {
            found[label.object] = true;
            matches.entries.emplace_back(
                image.objects[label.object].classIndex,
                Entry{{place.score, position, place.order + 1}, type, Outcome::Ignored, /*isFix=*/true});
        }
    }
    for (std::size_t index = 0; index < found.size(); ++index) {
        const Object& object = image.objects[index];
        matches.labels.emplace_back(object.classIndex,
                                    object.crowd ? LabelCounts() : LabelCounts{1, found[index] ? 0 : 1});
    }
    return matches;
}

TideRules::Result TideRules::scoreClass(const ClassRanking<Entry>& ranking) {
    Result result;
    PrecisionCurve unfixed;
    std::array<PrecisionCurve, allErrorTypes.size()> fixed;
    const auto sameScore = [](const Entry& a, const Entry& b) { return a.place.score == b.place.score; };
    for (const auto tied : ranking.entries | std::views::chunk_by(sameScore)) {
        int truePositives = 0;
        for (const Entry& entry : tied) {
            if (entry.outcome != Outcome::Ignored) {
                unfixed.add(entry.outcome == Outcome::TruePositive);
            }
            if (!entry.error) {
                ++truePositives;
            } else if (entry.isFix) {
                fixed[std::to_underlying(*entry.error)].add(true);
            } else {
                ++result.counts[std::to_underlying(*entry.error)];
                for (const ErrorType type : allErrorTypes) {
                    fixed[std::to_underlying(type)].addFalsePositives(
                        type != *entry.error && entry.outcome == Outcome::FalsePositive ? 1 : 0);
                }
            }
        }
        // While it fixes errors, tidecv ranks them ahead of true positives of equal score, so a fix can even
        // lose AP.
        for (; truePositives > 0; --truePositives) {
            std::ranges::for_each(fixed, [](PrecisionCurve& curve) { curve.add(true); });
        }
    }

    const LabelCounts& labels = ranking.labels;
    result.ap = apOf(unfixed, labels[Labels]);
    result.counts[std::to_underlying(ErrorType::Miss)] = labels[Misses];
    for (const ErrorType type : allErrorTypes) {
        result.fixedAps[std::to_underlying(type)] = apOf(
            fixed[std::to_underlying(type)], labels[Labels] - (type == ErrorType::Miss ? labels[Misses] : 0));
    }
    return result;
}

ErrorTypeScores TideRules::summarise(std::span<const Result> classes) {
    const double baseline = meanOfPresent(classes, std::mem_fn(&Result::ap)).value_or(0);
    ErrorTypeScores scores;
    for (const ErrorType type : allErrorTypes) {
        const std::size_t index = std::to_underlying(type);
        const double fixed =
            meanOfPresent(classes, [=](const Result& result) { return result.fixedAps[index]; }).value_or(0);
        scores[index] = {.type = type, .dap = std::max(fixed - baseline, 0.0)};
        for (const Result& result : classes) {
            scores[index].count += result.counts[index];
        }
    }
    return scores;
}

} // namespace boxwright
