#include "core/metrics/logistic.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace boxwright {
namespace {

constexpr std::size_t size = std::tuple_size_v<Features> + 1;
using Vector = std::array<double, size>;
using Matrix = std::array<Vector, size>;

/// The matrix is positive definite, so elimination needs no pivoting.
Vector solve(Matrix matrix, Vector vector) {
    for (std::size_t pivot = 0; pivot < size; ++pivot) {
        for (std::size_t row = 0; row < size; ++row) {
            const double factor = row == pivot ? 0 : matrix[row][pivot] / matrix[pivot][pivot];
            for (std::size_t column = 0; column < size; ++column) {
                matrix[row][column] -= factor * matrix[pivot][column];
            }
            vector[row] -= factor * vector[pivot];
        }
    }
    for (std::size_t row = 0; row < size; ++row) {
        vector[row] /= matrix[row][row];
    }
    return vector;
}

} // namespace

Logistic::Logistic(std::span<const Features> positives, std::span<const Features> negatives,
                   const Features& expected) {
    // Newton's method, whose steps are cut short because a full one can overshoot on cleanly parted data.
    constexpr double longestStep = 3;
    for (int iteration = 0; iteration < 40; ++iteration) {
        Vector gradient{};
        Matrix curvature{};
        const auto add = [&](const Features& features, double outcome) {
            Vector x;
            *std::ranges::copy(features, x.begin()).out = 1;
            const double chance = 1 - 1 / (1 + odds(features));
            for (std::size_t row = 0; row < size; ++row) {
                gradient[row] += (outcome - chance) * x[row];
                for (std::size_t column = 0; column < size; ++column) {
                    curvature[row][column] += chance * (1 - chance) * x[row] * x[column];
                }
            }
        };
        std::ranges::for_each(positives, [&](const Features& features) { add(features, 1); });
        std::ranges::for_each(negatives, [&](const Features& features) { add(features, 0); });
        for (std::size_t row = 0; row < size; ++row) {
            const bool isIntercept = row == expected.size();
            const double pull = isIntercept ? 0.02 : 0.5;
            gradient[row] -= pull * (weights_[row] - (isIntercept ? 0 : expected[row]));
            curvature[row][row] += pull;
        }
        const Vector step = solve(curvature, gradient);
        const double length = std::sqrt(std::inner_product(step.begin(), step.end(), step.begin(), 0.0));
        if (length < 1e-3) {
            break;
        }
        for (std::size_t row = 0; row < size; ++row) {
            weights_[row] += step[row] * std::min(1.0, longestStep / length);
        }
    }
}

double Logistic::odds(const Features& features) const {
    return std::exp(std::min(
        30.0, std::inner_product(features.begin(), features.end(), weights_.begin(), weights_.back())));
}

} // namespace boxwright
