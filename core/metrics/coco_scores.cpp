#include "core/metrics/coco_scores.h"

#include "core/metrics/precision_curve.h"

#include <numeric>

namespace boxwright {
namespace {

/// As NumPy's linspace gives them, which falls one bit short of 0.9.
constexpr std::array<double, CocoRules::thresholdCount> thresholds{
    0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.8999999999999999, 0.95};
constexpr std::size_t iou50 = 0;
constexpr std::size_t iou75 = 5;

enum SizeIndex : std::size_t { AnySize, Small, Medium, Large };
constexpr std::array<AreaRange, CocoRules::sizeCount> areaRanges{
    {{0, 1e10}, {0, maxSmallArea}, {maxSmallArea, maxMediumArea}, {maxMediumArea, 1e10}}};

constexpr std::size_t settingOf(std::size_t size, std::size_t threshold) {
    return size * thresholds.size() + threshold;
}

/// The settings whose area range leaves the box out.
CocoRules::Settings settingsExcluding(const Box& box) {
    const CocoRules::Settings everyThreshold((1U << thresholds.size()) - 1);
    CocoRules::Settings settings;
    for (std::size_t size = 0; size < areaRanges.size(); ++size) {
        if (areaRanges[size].excludes(box.area())) {
            settings |= everyThreshold << settingOf(size, 0);
        }
    }
    return settings;
}

using Curves = std::array<PrecisionCurve, thresholds.size()>;

/// One size's curves. Most detections match nothing, and those are only counted until the next that does.
Curves curvesOf(std::span<const CocoRules::Entry> entries, std::size_t size, auto copiesOf) {
    Curves curves;
    int falsePositives = 0;
    for (const CocoRules::Entry& entry : entries) {
        const int copies = copiesOf(entry.place.image);
        if (!entry.matched) {
            falsePositives += entry.ignored[settingOf(size, 0)] ? 0 : copies;
            continue;
        }
        for (std::size_t threshold = 0; threshold < curves.size(); ++threshold) {
            const std::size_t setting = settingOf(size, threshold);
            curves[threshold].addFalsePositives(falsePositives);
            for (int copy = 0; copy < copies && !entry.ignored[setting]; ++copy) {
                curves[threshold].add(entry.hit[setting]);
            }
        }
        falsePositives = 0;
    }
    return curves;
}

double meanOver(const Curves& curves, auto valueOf) {
    return std::transform_reduce(curves.begin(), curves.end(), 0.0, std::plus{}, valueOf) / curves.size();
}

double meanAp(const Curves& curves, int labels) {
    return meanOver(
        curves, [=](const PrecisionCurve& curve) { return curve.averagePrecision(labels, Evaluator::Coco); });
}

/// Over all sizes and thresholds, with only each image's best `cap` detections.
double recallWith(int cap, const ClassRanking<CocoRules::Entry>& ranking) {
    const CocoRules::Settings anySize((1U << thresholds.size()) - 1);
    std::size_t truePositives = 0;
    for (const CocoRules::Entry& entry : ranking.entries) {
        if (entry.matched && entry.place.order < cap) {
            truePositives += (entry.hit & anySize).count();
        }
    }
    return static_cast<double>(truePositives) / thresholds.size() / ranking.labels[AnySize];
}

} // namespace

ImageMatches<CocoRules::Entry> CocoRules::match(const ScoredImage& image, int position) {
    ImageMatches<Entry> matches;
    for (const Object& object : image.objects) {
        LabelCounts& counts = matches.labels.emplace_back(object.classIndex, LabelCounts()).second;
        for (std::size_t size = 0; size < sizeCount; ++size) {
            counts[size] = object.crowd || areaRanges[size].excludes(object.area()) ? 0 : 1;
        }
    }

    matcher_.load(image);
    entries_.resize(image.detections.size());
    for (const auto [index, rank] : matcher_.detections()) {
        const Detection& detection = image.detections[index];
        // A detection's own size counts only where it matches nothing.
        entries_[index] = {.place = {detection.score, position, rank},
                           .ignored = settingsExcluding(detection.box)};
    }
    for (std::size_t size = 0; size < sizeCount; ++size) {
        for (std::size_t threshold = 0; threshold < thresholdCount; ++threshold) {
            for (const Match& match : matcher_.match(thresholds[threshold], areaRanges[size])) {
                Entry& entry = entries_[match.detection];
                entry.hit[settingOf(size, threshold)] = !match.ignored;
                entry.ignored[settingOf(size, threshold)] = match.ignored;
                entry.matched = true;
            }
        }
    }
    matches.entries.reserve(matcher_.detections().size());
    for (const RankedDetection& ranked : matcher_.detections()) {
        matches.entries.emplace_back(image.detections[ranked.index].classIndex, entries_[ranked.index]);
    }
    return matches;
}

CocoRules::Result CocoRules::scoreClass(const ClassRanking<Entry>& ranking) {
    Result result;
    auto& figures = result.figures;
    for (const std::size_t size : {AnySize, Small, Medium, Large}) {
        const int labels = ranking.labels[size];
        if (labels == 0) {
            continue;
        }
        const Curves curves = curvesOf(ranking.entries, size, [](int /*image*/) { return 1; });
        figures[size == AnySize ? 0 : 2 + size] = meanAp(curves, labels);
        figures[8 + size] = meanOver(curves, [=](const PrecisionCurve& curve) {
            return static_cast<double>(curve.truePositives()) / labels;
        });
        if (size == AnySize) {
            figures[1] = curves[iou50].averagePrecision(labels, Evaluator::Coco);
            figures[2] = curves[iou75].averagePrecision(labels, Evaluator::Coco);
            figures[6] = recallWith(1, ranking);
            figures[7] = recallWith(10, ranking);
            result.scores = {labels, figures[0], figures[1]};
        }
    }
    return result;
}

CocoScores CocoRules::summarise(std::span<const Result> classes) {
    CocoScores scores;
    std::ranges::transform(classes, std::back_inserter(scores.classes), &Result::scores);
    for (std::size_t figure = 0; figure < scores.figures.size(); ++figure) {
        scores.figures[figure] =
            meanOfPresent(classes, [=](const Result& result) { return result.figures[figure]; }).value_or(-1);
    }
    return scores;
}

double CocoRules::resampledAp(const ClassRanking<Entry>& ranking, std::span<const int> copies, int labels) {
    return meanAp(curvesOf(ranking.entries, AnySize, [=](int image) { return copies[image]; }), labels);
}

CocoScores scoreCoco(std::span<const ScoredImage> images, int classCount, int cap) {
    return IncrementalAp(CocoRules(cap), images, classCount).scores();
}

} // namespace boxwright
