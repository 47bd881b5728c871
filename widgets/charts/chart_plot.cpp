#include "widgets/charts/chart_plot.h"

#include "widgets/theme/painting.h"

#include <qwt_plot_curve.h>
#include <qwt_scale_engine.h>
#include <qwt_symbol.h>

#include <cmath>

namespace boxwright {
namespace {

Range withHeadroom(Range values, bool logScale) {
    if (logScale) {
        return values.isEmpty() ? Range{0.1, 1} : Range{values.low / 1.2, values.high * 1.2};
    }
    if (values.low >= 0 && values.low <= values.high / 3) {
        return {0, values.high > 0 ? values.high * 1.05 : 1};
    }
    const double room = std::max((values.high - values.low) * 0.05, std::abs(values.high) * 0.01);
    return {values.low - room, values.high + room};
}

} // namespace

ChartPlot::ChartPlot(const std::vector<ChartLine>& lines) : lines_(lines), xName_(tr("Step")) {
    connect(&plotCursor(), &PlotCursor::rectangleDragged, this, &ChartPlot::zoomTo);
    connect(&plotCursor(), &PlotCursor::resetRequested, this, [this] {
        forgetZoom();
        refresh();
    });
}

void ChartPlot::setLogScale(bool logScale) {
    if (std::exchange(logScale_, logScale) == logScale) {
        return;
    }
    forgetZoom();
    if (logScale) {
        setAxisScaleEngine(QwtAxis::YLeft, new QwtLogScaleEngine);
    } else {
        setAxisScaleEngine(QwtAxis::YLeft, new QwtLinearScaleEngine);
    }
}

std::optional<ChartPlot::Window> ChartPlot::wholeWindow() const {
    Window window;
    for (const ChartLine& line : lines_) {
        if (const auto points = line.series.raw(); !points.empty()) {
            window.x.include({std::min(0.0, points.front().x()), points.back().x()});
            window.y.include(line.series.valueRange(logScale_));
        }
    }
    if (window.x.isEmpty()) {
        return std::nullopt;
    }
    if (window.x.low == window.x.high) {
        window.x.high += 1;
    }
    window.y = withHeadroom(window.y, logScale_);
    return window;
}

void ChartPlot::refresh() {
    const std::optional<Window> whole = wholeWindow();
    const Window window = zoom_.value_or(whole.value_or(Window{{0, 1}, {0.1, 1}}));
    startAfresh(whole.has_value());
    setAxisScale(QwtAxis::XBottom, window.x.low, window.x.high);
    setAxisScale(QwtAxis::YLeft, window.y.low, window.y.high);
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        addCurves(index, window);
    }
    if (!whole) {
        plotCursor().setNote(tr("No data yet"), Qt::AlignCenter);
    } else {
        plotCursor().setNote(zoom_ ? tr("Double-click to reset") : QString(), Qt::AlignTop | Qt::AlignRight);
    }
    replot();
}

void ChartPlot::addCurves(std::size_t index, const Window& window) {
    const ChartLine& line = lines_[index];
    const auto addThinned = [&](std::span<const QPointF> points, const QPen& pen, int columns) {
        QList<QPointF> samples = decimate(points, window.x, std::max(columns, 1));
        for (QPointF& sample : samples) {
            if (logScale_ && sample.y() <= 0) {
                sample.setY(window.y.low);
            }
        }
        return addCurve(samples, pen);
    };
    const QPen pen = linePen(index, palette());
    if (line.kind == Chart::Kind::Noisy) {
        QwtPlotCurve* raw = addThinned(line.series.raw(), QPen(withAlpha(pen.color(), 0.22), 1), width() / 2);
        raw->setZ(raw->z() - 1);
    }
    QwtPlotCurve* curve = addThinned(line.series.smoothed(), pen, width() / 3);
    // Markers would run together on a crowded line, and without one a lone point would not show.
    const bool hasRoom = static_cast<int>(curve->dataSize()) * 6 < width();
    if ((line.kind == Chart::Kind::Sparse && hasRoom) || curve->dataSize() == 1) {
        curve->setSymbol(new QwtSymbol(QwtSymbol::Ellipse, pen.color(), Qt::NoPen, {6, 6}));
    }
}

void ChartPlot::zoomTo(const QRect& canvasRect) {
    const auto span = [this](QwtAxisId axis, int low, int high) {
        return Range{invTransform(axis, low), invTransform(axis, high)};
    };
    // Any narrower, and the axis would show the same number at every tick.
    const auto isWideEnough = [](Range range) {
        return range.high - range.low > 1e-5 * std::abs(range.high);
    };
    const Window window{span(QwtAxis::XBottom, canvasRect.left(), canvasRect.right()),
                        span(QwtAxis::YLeft, canvasRect.bottom(), canvasRect.top())};
    if (wholeWindow() && isWideEnough(window.x) && isWideEnough(window.y)) {
        zoom_ = window;
        refresh();
    }
}

ChartReading ChartPlot::readingAt(double canvasX) const {
    const double x = invTransform(QwtAxis::XBottom, canvasX);
    const double floor = axisInterval(QwtAxis::YLeft).minValue();
    ChartReading reading;
    std::optional<double> nearestX;
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        const Series& series = lines_[index].series;
        if (series.raw().empty()) {
            continue;
        }
        const std::size_t nearest = series.nearest(x);
        const QPointF point = series.smoothed()[nearest];
        const double raw = series.raw()[nearest].y();
        const QString& name = lines_[index].name;
        reading.values.append({raw == point.y()
                                   ? tr("%1: %2").arg(name, valueText(raw))
                                   : tr("%1: %2 (raw %3)").arg(name, valueText(point.y()), valueText(raw)),
                               linePen(index, palette()).color(),
                               {transform(QwtAxis::XBottom, point.x()),
                                transform(QwtAxis::YLeft, std::max(point.y(), floor))}});
        if (!nearestX || std::abs(point.x() - x) < std::abs(*nearestX - x)) {
            nearestX = point.x();
        }
    }
    if (nearestX) {
        reading.heading = tr("%1 %2", "an axis's name and a value on it").arg(xName_, valueText(*nearestX));
        reading.x = transform(QwtAxis::XBottom, *nearestX);
    }
    return reading;
}

void ChartPlot::resizeEvent(QResizeEvent* event) {
    QwtPlot::resizeEvent(event);
    if (isVisible()) {
        refresh();
    }
}

} // namespace boxwright
