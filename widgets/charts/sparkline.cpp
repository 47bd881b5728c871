#include "widgets/charts/sparkline.h"

#include "widgets/theme/painting.h"

#include <cmath>
#include <numeric>

namespace boxwright {
namespace {

constexpr std::size_t mostPoints = 64;

} // namespace

Sparkline::Sparkline(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Loss trend"));
    setFixedSize(120, 18);
}

void Sparkline::append(double value) {
    if (!std::isfinite(value)) {
        return;
    }
    if (points_.empty() || valuesInLastPoint_ == valuesPerPoint_) {
        if (points_.size() == mostPoints) {
            for (std::size_t index = 0; index < mostPoints / 2; ++index) {
                points_[index] = std::midpoint(points_[2 * index], points_[2 * index + 1]);
            }
            points_.resize(mostPoints / 2);
            valuesPerPoint_ *= 2;
        }
        points_.push_back(0);
        valuesInLastPoint_ = 0;
    }
    ++valuesInLastPoint_;
    points_.back() += (value - points_.back()) / valuesInLastPoint_;
    update();
}

void Sparkline::clear() {
    points_.clear();
    valuesPerPoint_ = 1;
    update();
}

void Sparkline::paintEvent(QPaintEvent* /*event*/) {
    if (points_.size() < 2) {
        return;
    }
    // Losses fall by factors, so the first would flatten the rest on a linear scale.
    const auto [min, max] = std::ranges::minmax(points_);
    const auto level = [min](double value) { return min > 0 ? std::log(value) : value; };
    const double extent = level(max) - level(min);
    const QRectF area = QRectF(rect()).adjusted(2, 2, -3, -3);
    QPolygonF line;
    for (const double point : points_) {
        const double share = extent > 0 ? (level(point) - level(min)) / extent : 0.5;
        line.append({area.left() + area.width() * line.size() / (points_.size() - 1),
                     area.bottom() - area.height() * share});
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor colour = palette().color(QPalette::Link);
    painter.setPen(QPen(colour, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    painter.setBrush(colour);
    painter.drawEllipse(line.back(), 1.5, 1.5);
}

} // namespace boxwright
