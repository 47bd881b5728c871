#pragma once

#include "core/metrics/audit/audit_features.h"
#include "core/metrics/breakdown.h"

namespace boxwright {

/// The name in JSON output.
std::string_view mistakeName(Mistake mistake);

struct Suspect : BoxRef {
    Mistake mistake = Mistake::Missing;
    /// From 0 to 1, for ranking: about the chance of a mistake, if a few labels in a hundred have one.
    double score = 0;
};

/// Finds likely label mistakes, with no fixed cut-off on confidence. It makes mistakes of each kind in a copy
/// of the labels, and learns how this model's predictions around those differ from those around the labels as
/// they are. So it asks more of a model that often errs, and less of one whose scores are merely low.
class Auditor {
public:
    /// The same input gives the same auditor.
    Auditor(std::span<const ScoredImage> images, int classCount);

    /// The likeliest first, with each label and prediction in one at most. `position` becomes their image.
    [[nodiscard]] std::vector<Suspect> suspectsIn(const ScoredImage& image, int position) const;

private:
    std::vector<double> usualSureness_;
    std::array<Logistic, allMistakes.size()> judges_;
};

} // namespace boxwright
