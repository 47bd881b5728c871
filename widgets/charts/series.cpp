#include "widgets/charts/series.h"

#include <cmath>

namespace boxwright {
namespace {

Range rangeOf(std::span<const QPointF> points, bool positiveOnly) {
    Range range;
    for (const QPointF& point : points) {
        if (!positiveOnly || point.y() > 0) {
            range.include({point.y(), point.y()});
        }
    }
    return range;
}

} // namespace

void Series::append(const QList<QPointF>& points) {
    bool inOrder = true;
    for (const QPointF& point : points) {
        if (std::isfinite(point.x()) && std::isfinite(point.y())) {
            inOrder = inOrder && (raw_.empty() || raw_.back().x() <= point.x());
            raw_.push_back(point);
        }
    }
    if (!inOrder) {
        std::ranges::stable_sort(raw_, {}, &QPointF::x);
        smoothed_.clear();
    }
    smoothNewPoints();
}

void Series::clear() {
    raw_.clear();
    smoothed_.clear();
}

void Series::setSmoothing(double weight) {
    // A weight of 1 would never forget the first losses.
    weight_ = std::clamp(weight, 0.0, 0.999);
    smoothed_.clear();
    smoothNewPoints();
}

void Series::smoothNewPoints() {
    for (const QPointF& point : raw().subspan(smoothed_.size())) {
        mass_ = smoothed_.empty() ? 1 : mass_ * weight_ + 1;
        const double before = smoothed_.empty() ? 0 : smoothed_.back().y();
        smoothed_.emplace_back(point.x(), std::lerp(before, point.y(), 1 / mass_));
    }
}

std::size_t Series::nearest(double x) const {
    auto found = std::ranges::lower_bound(raw_, x, {}, &QPointF::x);
    if (found == raw_.end() || (found != raw_.begin() && x - std::prev(found)->x() < found->x() - x)) {
        --found;
    }
    return found - raw_.begin();
}

Range Series::valueRange(bool logScale) const {
    constexpr std::size_t fewestToJudge = 8;
    Range range = rangeOf(raw_, logScale);
    if (!logScale && raw_.size() >= fewestToJudge) {
        const std::size_t early = std::max<std::size_t>(3, raw_.size() / 20);
        const double settled = rangeOf(raw().subspan(early), false).high;
        if (settled > 0 && range.high > 3 * settled) {
            range.high = 1.5 * settled;
        }
    }
    return range;
}

QList<QPointF> decimate(std::span<const QPointF> points, Range x, int columns) {
    auto first = std::ranges::lower_bound(points, x.low, {}, &QPointF::x);
    auto last = std::ranges::upper_bound(points, x.high, {}, &QPointF::x);
    first -= first == points.begin() ? 0 : 1;
    last += last == points.end() ? 0 : 1;
    const std::span visible(first, last);
    if (std::ssize(visible) <= 2 * columns + 2) {
        return {first, last};
    }
    const double slice = (x.high - x.low) / columns;
    QList<QPointF> kept{visible.front()};
    for (auto start = first + 1; start < last - 1;) {
        const double end = (std::floor(start->x() / slice) + 1) * slice;
        const auto next = std::ranges::lower_bound(start + 1, last - 1, end, {}, &QPointF::x);
        const auto [lowest, highest] = std::ranges::minmax_element(start, next, {}, &QPointF::y);
        kept.append(*std::min(lowest, highest));
        if (lowest != highest) {
            kept.append(*std::max(lowest, highest));
        }
        start = next;
    }
    kept.append(visible.back());
    return kept;
}

} // namespace boxwright
