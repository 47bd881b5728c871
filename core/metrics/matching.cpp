#include "core/metrics/matching.h"

namespace boxwright {

namespace {

double share(int part, int rest) {
    return part > 0 ? part / (static_cast<double>(part) + rest) : 0;
}

} // namespace

MatchCounts& MatchCounts::operator+=(const MatchCounts& other) {
    truePositives += other.truePositives;
    falsePositives += other.falsePositives;
    falseNegatives += other.falseNegatives;
    return *this;
}

double MatchCounts::precision() const {
    return share(truePositives, falsePositives);
}

double MatchCounts::recall() const {
    return share(truePositives, falseNegatives);
}

double MatchCounts::f1() const {
    return share(2 * truePositives, falsePositives + falseNegatives);
}

} // namespace boxwright
