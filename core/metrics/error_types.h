#pragma once

#include "core/metrics/diagnosis.h"
#include "core/metrics/greedy_matcher.h"
#include "core/metrics/incremental_ap.h"

namespace boxwright {

struct ErrorTypeScore {
    ErrorType type = ErrorType::Class;
    int count = 0;
    /// The AP50 gained by fixing only this type, as a fraction from 0 to 1.
    double dap = 0;
};

/// In the order of `allErrorTypes`.
using ErrorTypeScores = std::array<ErrorTypeScore, allErrorTypes.size()>;

/// For a IncrementalAp. It judges at IoU 0.5, as the tidecv package does, whose rules are not quite COCO's:
/// the cap is for a whole image, a class with detections but no labels has an AP of 0, and a detection inside
/// a crowd counts as an error although it costs no AP.
class TideRules {
public:
    struct Entry {
        Place place;
        /// None for a true positive.
        std::optional<ErrorType> error;
        Outcome outcome = Outcome::TruePositive;
        /// It stands for the true positive that fixing an error would make, and counts only then.
        bool isFix = false;

        bool operator==(const Entry&) const = default;
    };

    /// An AP is absent when the class then has neither labels nor detections.
    struct Result {
        std::optional<double> ap;
        std::array<std::optional<double>, allErrorTypes.size()> fixedAps;
        std::array<int, allErrorTypes.size()> counts{};
    };

    explicit TideRules(int cap = cocoCap) : matcher_({.evaluator = Evaluator::Tide, .cap = cap}) {}

    ImageMatches<Entry> match(const ScoredImage& image, int position);
    static Result scoreClass(const ClassRanking<Entry>& ranking);
    static ErrorTypeScores summarise(std::span<const Result> classes);

private:
    GreedyMatcher matcher_;
};

} // namespace boxwright
