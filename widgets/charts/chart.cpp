#include "widgets/charts/chart.h"

#include "widgets/charts/chart_legend.h"
#include "widgets/charts/chart_plot.h"
#include "widgets/theme/controls.h"

#include <QEvent>

namespace boxwright {

Chart::Chart(const QString& title, const QString& explanation, QWidget* parent)
    : Card(title, explanation, parent),
      latest_(headingLabel({})),
      legend_(new ChartLegend(2)),
      plot_(new ChartPlot(lines_)) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    refreshTimer_.setSingleShot(true);
    refreshTimer_.setInterval(100);
    refreshTimer_.callOnTimeout(this, &Chart::refresh);

    latest_->setForegroundRole(QPalette::Link);
    addToHeader(latest_);
    add(legend_);
    add(plot_, 1);
    legend_->hide();
}

Chart::~Chart() {
    // It refers to the lines, which go before the children otherwise.
    delete plot_;
}

int Chart::addSeries(const QString& name, Kind kind) {
    lines_.push_back({name, kind});
    lines_.back().series.setSmoothing(kind == Kind::Noisy ? smoothing_ : 0);
    legend_->setVisible(lines_.size() > 1);
    refreshLegend();
    refreshSoon();
    return static_cast<int>(lines_.size()) - 1;
}

void Chart::append(int series, const QList<QPointF>& points) {
    lines_.at(series).series.append(points);
    refreshSoon();
}

qsizetype Chart::pointCount(int series) const {
    return std::ssize(lines_.at(series).series.raw());
}

void Chart::clear() {
    for (ChartLine& line : lines_) {
        line.series.clear();
    }
    plot_->forgetZoom();
    refreshSoon();
}

void Chart::setSmoothing(double weight) {
    smoothing_ = weight;
    for (ChartLine& line : lines_) {
        if (line.kind == Kind::Noisy) {
            line.series.setSmoothing(weight);
        }
    }
    refreshSoon();
}

void Chart::setLogScale(bool logScale) {
    plot_->setLogScale(logScale);
    refreshSoon();
}

void Chart::setXName(const QString& name) {
    plot_->setXName(name);
}

void Chart::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void Chart::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        refreshSoon();
    }
    QWidget::changeEvent(event);
}

void Chart::refreshSoon() {
    if (isVisible() && !refreshTimer_.isActive()) {
        refreshTimer_.start();
    }
}

void Chart::refresh() {
    const bool hasOneValue = lines_.size() == 1 && pointCount(0) > 0;
    latest_->setText(hasOneValue ? valueText(lines_.front().series.smoothed().back().y()) : QString());
    refreshLegend();
    plot_->refresh();
}

void Chart::refreshLegend() {
    QList<ChartLegend::Entry> entries;
    for (const ChartLine& line : lines_) {
        const auto points = line.series.smoothed();
        entries.append({line.name, points.empty() ? QString() : valueText(points.back().y())});
    }
    legend_->setEntries(entries);
}

} // namespace boxwright
