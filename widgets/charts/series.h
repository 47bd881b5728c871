#pragma once

#include <QList>
#include <QPointF>

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

namespace boxwright {

/// An interval on an axis. It is empty until it includes a value.
struct Range {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    [[nodiscard]] bool isEmpty() const { return low > high; }
    void include(const Range& other) {
        low = std::min(low, other.low);
        high = std::max(high, other.high);
    }
    bool operator==(const Range&) const = default;
};

/// The points of one line, in order of x, and their running average.
class Series {
public:
    /// Points that are not finite are left out.
    void append(const QList<QPointF>& points);
    void clear();
    /// The weight of the past in a debiased exponential average, from 0 to 1.
    void setSmoothing(double weight);

    [[nodiscard]] std::span<const QPointF> raw() const { return raw_; }
    [[nodiscard]] std::span<const QPointF> smoothed() const { return smoothed_; }
    /// The index of the point closest to `x`. There must be one.
    [[nodiscard]] std::size_t nearest(double x) const;

    /// The values worth showing. On a linear scale that leaves out the first few if they dwarf the rest, as a
    /// fresh network's losses do; on a log scale, those that are not positive.
    [[nodiscard]] Range valueRange(bool logScale) const;

private:
    void smoothNewPoints();

    std::vector<QPointF> raw_;
    std::vector<QPointF> smoothed_;
    double weight_ = 0;
    /// The sum of the weights in the last average.
    double mass_ = 0;
};

/// The points within `x` and one beyond each end, cut down to the lowest and the highest in each of
/// `columns` slices, so that a spike survives. `points` are in order of x.
QList<QPointF> decimate(std::span<const QPointF> points, Range x, int columns);

} // namespace boxwright
