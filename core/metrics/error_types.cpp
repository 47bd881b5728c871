#include "core/metrics/error_types.h"

#include "core/metrics/greedy_matcher.h"
#include "core/metrics/precision_curve.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace boxwright {

namespace {

constexpr double matchIou = 0.5;
constexpr double backgroundIou = 0.1;

struct Diagnosis {
    ErrorType type = ErrorType::Background;
    /// The label that a class or localization error points at.
    std::optional<int> object;
};

/// Why a detection is no hit.
Diagnosis diagnose(const Detection& detection, std::span<const Object> objects) {
    struct Nearest {
        int object = 0;
        double iou = 0;
    };
    Nearest sameClass;
    Nearest otherClass;
    for (int index = 0; index < std::ssize(objects); ++index) {
        const Object& object = objects[index];
        const double overlap = object.crowd ? 0 : iou(detection.box, object.box);
        Nearest& nearest = object.classIndex == detection.classIndex ? sameClass : otherClass;
        if (overlap > nearest.iou) {
            nearest = {index, overlap};
        }
    }

    if (sameClass.iou >= backgroundIou && sameClass.iou <= matchIou) {
        return {ErrorType::Localization, sameClass.object};
    }
    if (otherClass.iou >= matchIou) {
        return {ErrorType::Class, otherClass.object};
    }
    // Had that label been free, the detection would have taken it.
    if (sameClass.iou > matchIou) {
        return {ErrorType::Duplicate};
    }
    return {otherClass.iou <= backgroundIou ? ErrorType::Background : ErrorType::Both};
}

/// A place in one class's ranking.
struct Entry {
    double score = 0;
    /// None for a hit.
    std::optional<ErrorType> error;
    Outcome outcome = Outcome::Hit;
    /// Once errors of its type are fixed.
    Outcome fixedOutcome = Outcome::Ignored;
};

struct ClassRecord {
    int labels = 0;
    int misses = 0;
    std::vector<Entry> entries;
};

/// Collects the hits and errors of many images, by class.
class ErrorTally {
public:
    explicit ErrorTally(int classCount) : classes_(classCount) {}

    void add(const ScoredImage& image) {
        matcher_.load(image);
        outcomes_.assign(image.detections.size(), Outcome::FalseAlarm);
        found_.assign(image.objects.size(), false);
        for (const Match& match : matcher_.match(matchIou)) {
            outcomes_[match.detection] = match.ignored ? Outcome::Ignored : Outcome::Hit;
            found_[match.object] = true;
        }
        for (const RankedDetection& ranked : matcher_.detections()) {
            addDetection(image.detections[ranked.index], outcomes_[ranked.index], image.objects);
        }
        for (std::size_t index = 0; index < image.objects.size(); ++index) {
            addObject(image.objects[index], found_[index]);
        }
    }

    [[nodiscard]] int count(ErrorType type) const { return counts_[std::to_underlying(type)]; }

    /// Equal keys keep their order.
    void sortEntriesBy(auto key) {
        for (ClassRecord& record : classes_) {
            std::ranges::stable_sort(record.entries, {}, key);
        }
    }

    /// With one type fixed, or none, over the classes that then have labels or detections.
    [[nodiscard]] double meanAp(std::optional<ErrorType> fixed) const {
        double sum = 0;
        int classCount = 0;
        PrecisionCurve curve;
        for (const ClassRecord& record : classes_) {
            curve.clear();
            for (const Entry& entry : record.entries) {
                const Outcome outcome = fixed && entry.error == fixed ? entry.fixedOutcome : entry.outcome;
                if (outcome != Outcome::Ignored) {
                    curve.add(outcome == Outcome::Hit);
                }
            }
            const int labels = record.labels - (fixed == ErrorType::Miss ? record.misses : 0);
            if (labels > 0 || !curve.isEmpty()) {
                sum += curve.averagePrecision(labels, Evaluator::Tide);
                ++classCount;
            }
        }
        return classCount > 0 ? sum / classCount : 0;
    }

private:
    void addDetection(const Detection& detection, Outcome outcome, std::span<const Object> objects) {
        std::vector<Entry>& entries = classes_.at(detection.classIndex).entries;
        if (outcome == Outcome::Hit) {
            entries.push_back({.score = detection.score});
            return;
        }
        const auto [type, object] = diagnose(detection, objects);
        ++counts_[std::to_underlying(type)];
        entries.push_back({.score = detection.score, .error = type, .outcome = outcome});
        // Fixing makes the first, so most confident, error on an unmatched label a hit in that label's class.
        if (object && !found_[*object]) {
            found_[*object] = true;
            ClassRecord& record = classes_.at(objects[*object].classIndex);
            record.entries.push_back({.score = detection.score,
                                      .error = type,
                                      .outcome = Outcome::Ignored,
                                      .fixedOutcome = Outcome::Hit});
        }
    }

    void addObject(const Object& object, bool found) {
        ClassRecord& record = classes_.at(object.classIndex);
        if (object.crowd) {
            return;
        }
        ++record.labels;
        if (!found) {
            ++record.misses;
            ++counts_[std::to_underlying(ErrorType::Miss)];
        }
    }

    std::vector<ClassRecord> classes_;
    std::array<int, allErrorTypes.size()> counts_{};
    GreedyMatcher matcher_{{.evaluator = Evaluator::Tide, .leastIou = matchIou}};
    /// Parallel to the current image's detections.
    std::vector<Outcome> outcomes_;
    /// Parallel to its objects: matched, or pointed at by an error.
    std::vector<bool> found_;
};

} // namespace

std::string_view errorTypeName(ErrorType type) {
    constexpr std::array<std::string_view, allErrorTypes.size()> names{"class",     "localization", "both",
                                                                       "duplicate", "background",   "miss"};
    return names.at(std::to_underlying(type));
}

std::array<ErrorTypeScore, 6> scoreErrorTypes(std::span<const ScoredImage> images, int classCount) {
    ErrorTally tally(classCount);
    for (const ScoredImage& image : images) {
        tally.add(image);
    }
    tally.sortEntriesBy([](const Entry& entry) { return -entry.score; });
    const double baseline = tally.meanAp(std::nullopt);

    // While it fixes errors, tidecv ranks them ahead of hits of equal score, so a fix can even lose AP.
    tally.sortEntriesBy([](const Entry& entry) { return std::pair(-entry.score, !entry.error); });
    std::array<ErrorTypeScore, 6> scores;
    std::ranges::transform(allErrorTypes, scores.begin(), [&](ErrorType type) {
        return ErrorTypeScore{type, tally.count(type), std::max(tally.meanAp(type) - baseline, 0.0)};
    });
    return scores;
}

} // namespace boxwright
