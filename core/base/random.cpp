#include "core/base/random.h"

#include <numeric>
#include <utility>

namespace boxwright {

Random::Random(std::initializer_list<std::uint64_t> key) {
    for (const std::uint64_t part : key) {
        state_ ^= part;
        state_ = next();
    }
}

// SplitMix64 (Steele, Lea and Flood, 2014).
std::uint64_t Random::next() {
    state_ += 0x9e3779b97f4a7c15U;
    std::uint64_t mixed = (state_ ^ (state_ >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
}

double Random::uniform(double low, double high) {
    return low + (high - low) * static_cast<double>(next() >> 11U) * 0x1p-53;
}

int Random::index(int count) {
    return static_cast<int>(next() % static_cast<std::uint64_t>(count));
}

std::vector<int> Random::permutation(int count) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    for (int last = count - 1; last > 0; --last) {
        std::swap(order[last], order[index(last + 1)]);
    }
    return order;
}

} // namespace boxwright
