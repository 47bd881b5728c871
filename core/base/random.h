#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

namespace boxwright {

/// Random numbers that follow from a key such as {seed, step, sample}. The standard distributions differ
/// between standard libraries; these do not, so a run resumes alike on another machine.
class Random {
public:
    Random(std::initializer_list<std::uint64_t> key);

    std::uint64_t next();
    /// From `low` up to, not including, `high`.
    double uniform(double low = 0, double high = 1);
    /// From 0 to `count` − 1.
    int index(int count);
    bool chance(double probability) { return uniform() < probability; }
    /// The numbers from 0 to `count` − 1, shuffled.
    std::vector<int> permutation(int count);

private:
    std::uint64_t state_ = 0;
};

} // namespace boxwright
