#include "core/metrics/breakdown.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

namespace boxwright {
namespace {

/// Turns each step's own true positives and false positives into those that it keeps. Step 0's misses hold
/// the labels.
void accumulate(CountCurve& curve) {
    const int labels = curve.front().falseNegatives;
    MatchCounts kept;
    for (std::size_t step = curve.size(); step-- > 0;) {
        kept += curve[step];
        kept.falseNegatives = labels - kept.truePositives;
        curve[step] = kept;
    }
}

/// For each step, the AP that a false positive there takes from the true positives that rank below it.
std::array<float, std::tuple_size_v<CountCurve>> falsePositiveCosts(const CountCurve& curve) {
    std::array<float, std::tuple_size_v<CountCurve>> costs{};
    double cost = 0;
    for (std::size_t step = 0; step < curve.size(); ++step) {
        const MatchCounts& kept = curve[step];
        if (const int truePositives =
                kept.truePositives - (step + 1 < curve.size() ? curve[step + 1].truePositives : 0);
            truePositives > 0) {
            cost +=
                truePositives * kept.precision() / (kept.truePositives + kept.falsePositives) / kept.labels();
        }
        costs[step] = static_cast<float>(cost);
    }
    return costs;
}

} // namespace

ObjectSize sizeOf(const Object& object) {
    return object.area() < maxSmallArea    ? ObjectSize::Small
           : object.area() < maxMediumArea ? ObjectSize::Medium
                                           : ObjectSize::Large;
}

std::span<const Finding> Breakdown::findingsIn(int image) const {
    return std::ranges::equal_range(findings, image, {}, &Finding::image);
}

int Breakdown::confusion(int labelClass, int predictedClass) const {
    if (labelClass == predictedClass) {
        return labelClass == background ? 0 : byClass.at(labelClass).truePositives;
    }
    const auto cell = cells.find({labelClass, predictedClass});
    return cell == cells.end() ? 0 : cell->second;
}

double Breakdown::confusionShare(int labelClass, int predictedClass) const {
    const double count = confusion(labelClass, predictedClass);
    if (count == 0) {
        return 0;
    }
    return count / (labelClass == background
                        ? byClass[predictedClass].truePositives + byClass[predictedClass].falsePositives
                        : byClass[labelClass].labels());
}

int Breakdown::imagesThatAre(ImageOutcome outcome) const {
    return static_cast<int>(std::ranges::count(images, outcome));
}

BreakdownMaker::BreakdownMaker(std::span<const ScoredImage> images, int classCount)
    : images_(images), prepared_(images.size()), unmatched_(classCount) {
    for (int position = 0; position < std::ssize(images); ++position) {
        reload(position);
        for (const Candidate& candidate : prepared_[position].candidates) {
            ++unmatched_.at(candidate.classIndex)[lastStepKeeping(candidate.score)].falsePositives;
        }
    }
}

void BreakdownMaker::reload(int position) {
    const ScoredImage& image = images_[position];
    auto& [matcher, candidates] = prepared_[position];
    matcher.load(image);
    candidates.clear();
    candidates.reserve(matcher.detections().size());
    for (const RankedDetection& ranked : matcher.detections()) {
        const Detection& detection = image.detections[ranked.index];
        candidates.push_back(
            {ranked.index, detection.classIndex, detection.score, {detection, image.objects}});
    }
    std::ranges::sort(candidates, {}, [](const Candidate& candidate) {
        return std::pair(-candidate.score, candidate.detection);
    });
}

void BreakdownMaker::make(const Thresholds& thresholds, Breakdown& result) {
    std::vector<double> floors(unmatched_.size());
    for (int classIndex = 0; classIndex < std::ssize(floors); ++classIndex) {
        const double confidence = thresholds.confidence.of(classIndex);
        floors[classIndex] = confidence > 0 ? confidence : -std::numeric_limits<double>::infinity();
    }
    result.findings.clear();
    result = {.findings = std::move(result.findings), .classCurves = unmatched_};

    for (int position = 0; position < std::ssize(images_); ++position) {
        const ScoredImage& image = images_[position];
        // Greedy matching goes by score, so dropping the least sure detections changes no other match.
        const std::span<const Match> matches =
            prepared_[position].matcher.match(reachable(std::max(thresholds.iou, minIou)));
        for (const Object& object : image.objects) {
            result.classCurves.at(object.classIndex).front().falseNegatives += object.crowd ? 0 : 1;
        }
        for (const Match& match : matches) {
            const Detection& detection = image.detections[match.detection];
            MatchCounts& step = result.classCurves[detection.classIndex][lastStepKeeping(detection.score)];
            --step.falsePositives;
            step.truePositives += match.ignored ? 0 : 1;
        }
        const bool flagged = addFindings(position, matches, floors, thresholds, result.findings);
        result.images.push_back(image.objects.empty() ? (flagged ? ImageOutcome::Alarm : ImageOutcome::Clear)
                                : flagged             ? ImageOutcome::Flagged
                                                      : ImageOutcome::Passed);
    }
    for (CountCurve& curve : result.classCurves) {
        accumulate(curve);
        for (std::size_t step = 0; step < curve.size(); ++step) {
            result.curve[step] += curve[step];
        }
    }
    count(result);
    estimateCosts(result);
}

bool BreakdownMaker::addFindings(int position, std::span<const Match> matches, std::span<const double> floors,
                                 const Thresholds& thresholds, std::vector<Finding>& findings) {
    enum class Fate : std::uint8_t { Missed, Explained, Counted };
    const ScoredImage& image = images_[position];
    std::vector<Fate> fates(image.objects.size());
    std::vector<bool> matched(image.detections.size());
    bool flagged = false;
    for (const Match& match : matches) {
        const Detection& detection = image.detections[match.detection];
        matched[match.detection] = true;
        if (detection.score > floors[detection.classIndex]) {
            flagged = true;
            fates[match.object] = Fate::Counted;
            if (!match.ignored) {
                findings.push_back(
                    {{position, match.detection, match.object}, detection.classIndex, detection.classIndex});
            }
        }
    }

    const double lowestFloor = thresholds.confidence.min();
    for (const auto& [detection, classIndex, score, surroundings] : prepared_[position].candidates) {
        if (lowestFloor > 0 && score <= lowestFloor) {
            break;
        }
        if (matched[detection] || score <= floors[classIndex]) {
            continue;
        }
        flagged = true;
        if (const Overlap& other = surroundings.otherClass;
            other.iou >= reachable(thresholds.iou) && fates[other.object] != Fate::Counted) {
            fates[other.object] = Fate::Counted;
            findings.push_back({{position, detection, other.object},
                                image.objects[other.object].classIndex,
                                classIndex,
                                ErrorType::Class});
            continue;
        }
        const auto [type, label] = diagnose(surroundings, thresholds.iou);
        Finding& finding =
            findings.emplace_back(BoxRef{position, detection, label.object}, background, classIndex, type);
        if (type == ErrorType::Localization && fates[label.object] == Fate::Missed) {
            fates[label.object] = Fate::Explained;
            finding.isHalf = true;
        }
    }

    for (int object = 0; object < std::ssize(fates); ++object) {
        if (fates[object] != Fate::Counted && !image.objects[object].crowd) {
            findings.push_back({{position, -1, object},
                                image.objects[object].classIndex,
                                background,
                                ErrorType::Miss,
                                fates[object] == Fate::Explained});
        }
    }
    return flagged;
}

void BreakdownMaker::count(Breakdown& result) const {
    result.byClass.resize(unmatched_.size());
    // By far the most errors, and too many to look up one by one.
    std::vector<int> onBackground(unmatched_.size());
    for (const Finding& finding : result.findings) {
        if (finding.isError()) {
            ++result.byErrorType[std::to_underlying(*finding.error)];
        }
        if (finding.isFalsePositive()) {
            ++result.byClass[finding.predictedClass].falsePositives;
        }
        if (finding.labelClass == background) {
            ++onBackground[finding.predictedClass];
            continue;
        }
        const MatchCounts label =
            finding.error ? MatchCounts{.falseNegatives = 1} : MatchCounts{.truePositives = 1};
        result.byClass[finding.labelClass] += label;
        result.bySize[std::to_underlying(sizeOf(images_[finding.image].objects[finding.object]))] += label;
        if (finding.error) {
            ++result.cells[{finding.labelClass, finding.predictedClass}];
        }
    }
    for (int classIndex = 0; classIndex < std::ssize(onBackground); ++classIndex) {
        result.cells[{background, classIndex}] = onBackground[classIndex];
        result.totals += result.byClass[classIndex];
    }
}

void BreakdownMaker::estimateCosts(Breakdown& result) const {
    std::vector<decltype(falsePositiveCosts({}))> costs;
    std::ranges::transform(result.classCurves, std::back_inserter(costs), falsePositiveCosts);
    const auto missCost = [&](int classIndex) {
        return 1.0F / static_cast<float>(result.byClass[classIndex].labels());
    };
    for (Finding& finding : result.findings) {
        if (finding.isFalsePositive()) {
            const double score = images_[finding.image].detections[finding.detection].score;
            // The score itself orders those that cost next to nothing.
            finding.cost = costs[finding.predictedClass][lastStepKeeping(score)] +
                           static_cast<float>(score * 1e-6) +
                           (finding.isHalf ? missCost(finding.predictedClass) : 0);
        }
        if (finding.isMiss()) {
            finding.cost += missCost(finding.labelClass);
        }
    }
}

} // namespace boxwright
