#pragma once

#include "core/metrics/greedy_matcher.h"
#include "core/metrics/incremental_ap.h"

namespace boxwright {

/// At IoU 0.5. None without labels; `difficult` ones and crowds do not count.
struct VocAp {
    /// As until 2009, and as since.
    std::optional<double> elevenPoint;
    std::optional<double> allPoint;
};

struct VocScores {
    VocAp mean;
    std::vector<VocAp> classes;
};

/// For a IncrementalAp. Boxes are continuous here, so no pixel is added to their sides as in VOC's own kit.
class VocRules {
public:
    struct Entry {
        Place place;
        bool hit = false;

        bool operator==(const Entry&) const = default;
    };
    using Result = VocAp;

    ImageMatches<Entry> match(const ScoredImage& image, int position);
    static Result scoreClass(const ClassRanking<Entry>& ranking);
    static VocScores summarise(std::span<const Result> classes);

private:
    GreedyMatcher matcher_{{.evaluator = Evaluator::Voc, .cap = noCap}};
};

} // namespace boxwright
