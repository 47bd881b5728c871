#pragma once

#include "core/base/random.h"
#include "core/synthetic/shader/maths.h"

namespace boxwright::synthetic {

/// The random choices that make one member of a family. Yes-or-no choices and counts are the same for the
/// whole family, and measures vary a little from member to member. So no choice may depend on a measure.
class Traits {
public:
    /// `variation` is how far a member strays, as a share of each measure's range.
    Traits(Random family, Random member, float variation)
        : family_(family), member_(member), variation_(variation) {}
    /// For something that belongs to no family.
    explicit Traits(Random random) : Traits(random, random, 0) {}

    bool chance(double probability) { return family_.chance(probability); }
    /// Both ends are included.
    int count(int low, int high) { return low + family_.index(high - low + 1); }
    float between(float low, float high) {
        const double share = family_.uniform() + variation_ * member_.uniform(-1, 1);
        return mix(low, high, saturate(static_cast<float>(share)));
    }
    /// Even on a logarithmic scale.
    float scale(float low, float high) { return std::exp(between(std::log(low), std::log(high))); }
    float within(float limit) { return between(-limit, limit); }
    float angle() { return between(0, fullTurn); }
    /// From −limit to limit, for this member alone, such as the bend of a joint.
    float pose(float limit) { return static_cast<float>(member_.uniform(-limit, limit)); }
    std::uint32_t seed() { return static_cast<std::uint32_t>(member_.next()); }

private:
    Random family_;
    Random member_;
    float variation_;
};

} // namespace boxwright::synthetic
