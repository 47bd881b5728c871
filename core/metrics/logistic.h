#pragma once

#include <array>
#include <span>

namespace boxwright {

/// Each of about unit size. Those that are not needed stay 0.
using Features = std::array<double, 8>;

/// Logistic regression.
class Logistic {
public:
    Logistic() = default;
    /// The weights are pulled towards `expected`, which decides when there are few examples.
    Logistic(std::span<const Features> positives, std::span<const Features> negatives,
             const Features& expected);

    /// How many positives there are with such features for each negative.
    [[nodiscard]] double odds(const Features& features) const;

private:
    /// The last is the intercept.
    std::array<double, std::tuple_size_v<Features> + 1> weights_{};
};

} // namespace boxwright
