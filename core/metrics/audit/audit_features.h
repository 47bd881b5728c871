#pragma once

#include "core/metrics/diagnosis.h"
#include "core/metrics/logistic.h"
#include "core/metrics/matching.h"

namespace boxwright {

enum class Mistake { Missing, WrongClass, BadlyPlaced, Spurious, Duplicate };

inline constexpr std::array allMistakes{Mistake::Missing, Mistake::WrongClass, Mistake::BadlyPlaced,
                                        Mistake::Spurious, Mistake::Duplicate};

/// What speaks for and against one mistake.
struct AuditFeatures {
    /// The prediction that would mend it, or −1.
    int detection = -1;
    Features features{};
};

/// How the features of a mistake are likely to weigh, for want of examples.
Features expectedWeights(Mistake mistake);

/// Reads audit features from one image's predictions. It can do so as if one label were different, which is
/// how the auditor learns what mistakes look like.
class AuditFeatureReader {
public:
    /// `usualSureness` has, for each class, the mean `sureness` of its true positives. Both must outlive the
    /// reader.
    AuditFeatureReader(const ScoredImage& image, std::span<const double> usualSureness);

    /// A score's log-odds, scaled to lie from about −1 to 1.
    static double sureness(double score);

    /// The surest detection that would be a true positive on the label, or −1.
    [[nodiscard]] int finderOf(const Object& label) const;

    /// A label of the detection's class that it overlaps too little for a true positive, and that no
    /// detection half as sure matches, or −1. The two then show one object, so the label is badly placed and
    /// none is missing.
    [[nodiscard]] int misplacedLabelUnder(int detection) const;

    /// That a detection is an object without a label, were the label `without` not there; −1 leaves all
    /// there.
    [[nodiscard]] std::optional<AuditFeatures> ofMissing(int detection, int without) const;
    /// That a label is one of the other mistakes, were it there in place of the label `without`.
    [[nodiscard]] std::optional<AuditFeatures> ofLabel(Mistake mistake, const Object& label,
                                                       int without) const;

private:
    /// The two labels that are best by some measure, so that either can be left out.
    struct BestTwo {
        std::array<Overlap, 2> best;

        void offer(int object, double value);
        [[nodiscard]] double without(int object) const { return best[best[0].object == object ? 1 : 0].iou; }
    };

    /// How well other labels account for a detection.
    struct Neighbours {
        BestTwo sameClass;
        BestTwo anyClass;
        /// The share of it that lies inside a label, and of a label inside it.
        BestTwo inside;
        BestTwo around;
    };

    [[nodiscard]] std::optional<AuditFeatures> ofWrongClass(const Object& label, int without) const;
    [[nodiscard]] std::optional<AuditFeatures> ofBadlyPlaced(const Object& label, int without) const;
    [[nodiscard]] AuditFeatures ofSpurious(const Object& label) const;
    [[nodiscard]] std::optional<AuditFeatures> ofDuplicate(const Object& label, int without) const;
    /// The detection with the greatest positive merit, a function of its index and its IoU with the box.
    [[nodiscard]] std::pair<int, double> bestOn(const Box& box, auto meritOf) const;

    const ScoredImage& image_;
    std::span<const double> usualSureness_;
    /// Parallel to the detections.
    std::vector<Neighbours> neighbours_;
};

} // namespace boxwright
