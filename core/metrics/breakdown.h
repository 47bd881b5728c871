#pragma once

#include "core/metrics/count_curve.h"
#include "core/metrics/diagnosis.h"
#include "core/metrics/greedy_matcher.h"

#include <map>
#include <utility>

namespace boxwright {

struct Thresholds {
    /// One of 0 keeps every detection.
    Confidences confidence = 0.25;
    /// A true positive needs this IoU or more.
    double iou = 0.5;

    bool operator==(const Thresholds&) const = default;
};

/// A detection, a label or a pair of them, as indices into a list of images and that image's lists.
struct BoxRef {
    int image = 0;
    /// −1 when absent.
    int detection = -1;
    int object = -1;

    [[nodiscard]] bool hasBox() const { return detection >= 0 || object >= 0; }
    bool operator==(const BoxRef&) const = default;
};

/// In place of a class index, for the side of a finding that has no box.
inline constexpr int background = -1;

/// One unit of the confusion matrix. A false positive's `object` is the label that it lies on, if any, even
/// when that label counts elsewhere.
struct Finding : BoxRef {
    int labelClass = background;
    int predictedClass = background;
    /// None for a true positive.
    std::optional<ErrorType> error;
    /// One of two findings that are one error: a localization error, and the miss of the label it points at.
    bool isHalf = false;
    /// An estimate of the AP that it costs the classes concerned.
    float cost = 0;

    [[nodiscard]] bool isFalsePositive() const { return error && predictedClass != background; }
    [[nodiscard]] bool isMiss() const { return error && labelClass != background; }
    /// True once for each error.
    [[nodiscard]] bool isError() const { return error && !(isHalf && error == ErrorType::Miss); }
};

/// COCO's ranges, but with each area in only one.
enum class ObjectSize { Small, Medium, Large };
inline constexpr std::array allObjectSizes{ObjectSize::Small, ObjectSize::Medium, ObjectSize::Large};
ObjectSize sizeOf(const Object& object);

/// What an inspector would ask of a whole image: is there anything, and did the model say so?
enum class ImageOutcome {
    Flagged,
    /// It has objects, and the model found nothing at all.
    Passed,
    /// It is empty, and the model found something.
    Alarm,
    Clear,
};
inline constexpr std::array allImageOutcomes{ImageOutcome::Flagged, ImageOutcome::Passed, ImageOutcome::Alarm,
                                             ImageOutcome::Clear};

/// Everything that follows from one choice of thresholds. All of it counts the same findings.
struct Breakdown {
    /// In order of image.
    std::vector<Finding> findings;
    MatchCounts totals;
    std::vector<MatchCounts> byClass;
    /// These have no false positives.
    std::array<MatchCounts, allObjectSizes.size()> bySize{};
    std::array<int, allErrorTypes.size()> byErrorType{};
    std::vector<ImageOutcome> images;
    /// By label class and predicted class, without the diagonal.
    std::map<std::pair<int, int>, int> cells;
    /// At the chosen IoU, over all classes and for each.
    CountCurve curve{};
    std::vector<CountCurve> classCurves;

    /// True positives first, then false positives by score, then the other misses.
    [[nodiscard]] std::span<const Finding> findingsIn(int image) const;
    /// A cell of the confusion matrix. Either class may be `background`.
    [[nodiscard]] int confusion(int labelClass, int predictedClass) const;
    /// Its share of the class's labels or, in the background's row, of the class's predictions.
    [[nodiscard]] double confusionShare(int labelClass, int predictedClass) const;
    [[nodiscard]] int errorsOf(ErrorType type) const { return byErrorType.at(std::to_underlying(type)); }
    [[nodiscard]] const MatchCounts& countsOf(ObjectSize size) const {
        return bySize.at(std::to_underlying(size));
    }
    [[nodiscard]] int imagesThatAre(ImageOutcome outcome) const;
};

/// Keeps what no threshold changes, so that a breakdown of half a million detections is quick. It matches by
/// COCO's rules, but without a cap, which would turn true positives into misses. Errors have TIDE's types,
/// except that a detection that would be a true positive on a missed label of another class is always a class
/// error.
class BreakdownMaker {
public:
    static constexpr double minIou = 0.05;

    /// The images must stay where they are.
    BreakdownMaker(std::span<const ScoredImage> images, int classCount);

    /// Call it when an image's objects have changed.
    void reload(int position);
    /// Fills `result`, whose memory it reuses.
    void make(const Thresholds& thresholds, Breakdown& result);

private:
    struct Candidate {
        int detection = 0;
        int classIndex = 0;
        double score = 0;
        Surroundings surroundings;
    };

    struct Prepared {
        GreedyMatcher matcher{{.cap = noCap, .minIou = minIou}};
        /// Best score first.
        std::vector<Candidate> candidates;
    };

    /// `floors` holds each class's confidence. Returns whether any detection is over its own.
    bool addFindings(int position, std::span<const Match> matches, std::span<const double> floors,
                     const Thresholds& thresholds, std::vector<Finding>& findings);
    void count(Breakdown& result) const;
    void estimateCosts(Breakdown& result) const;

    std::span<const ScoredImage> images_;
    std::vector<Prepared> prepared_;
    /// For each class, as if every detection were a false positive. Each step holds only those that it is the
    /// last to keep.
    std::vector<CountCurve> unmatched_;
};

} // namespace boxwright
