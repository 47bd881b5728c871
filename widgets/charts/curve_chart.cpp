#include "widgets/charts/curve_chart.h"

#include "widgets/charts/chart_legend.h"
#include "widgets/charts/chart_line.h"
#include "widgets/charts/quiet_plot.h"

#include <QEvent>

#include <qwt_plot_curve.h>
#include <qwt_symbol.h>

namespace boxwright {

class CurveChart::Plot : public QuietPlot {
public:
    Plot(CurveChart& chart, std::function<QString(int)> describeStep)
        : describeStep_(std::move(describeStep)) {
        setAxisScale(QwtAxis::XBottom, 0, 1);
        setAxisScale(QwtAxis::YLeft, 0, 1);
        setMinimumHeight(170);
        plotCursor().setZooms(false);
        plotCursor().setCursor(Qt::PointingHandCursor);
        connect(&plotCursor(), &PlotCursor::clicked, &chart, [this, &chart](double x) {
            if (const std::optional<int> step = stepAt(x)) {
                Q_EMIT chart.stepClicked(*step);
            }
        });
    }

    void setLines(const QList<Line>& lines, int markedStep) {
        lines_ = lines;
        markedStep_ = markedStep;
        redraw();
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QuietPlot::resizeEvent(event);
        redraw();
    }

    void changeEvent(QEvent* event) override {
        QuietPlot::changeEvent(event);
        if (event->type() == QEvent::PaletteChange) {
            redraw();
        }
    }

    [[nodiscard]] ChartReading readingAt(double canvasX) const override {
        const std::optional<int> step = stepAt(canvasX);
        if (!step) {
            return {};
        }
        ChartReading reading{describeStep_(*step),
                             transform(QwtAxis::XBottom, lines_.front().second[*step].x())};
        for (const auto& [name, points] : lines_) {
            reading.values.append({CurveChart::tr("%1: %2").arg(name, valueText(points[*step].y())),
                                   linePen(reading.values.size(), palette()).color(),
                                   {reading.x, transform(QwtAxis::YLeft, points[*step].y())}});
        }
        return reading;
    }

private:
    /// Of steps with the same x, the last.
    [[nodiscard]] std::optional<int> stepAt(double canvasX) const {
        if (lines_.isEmpty() || lines_.front().second.isEmpty()) {
            return std::nullopt;
        }
        const QList<QPointF>& points = lines_.front().second;
        const double x = invTransform(QwtAxis::XBottom, canvasX);
        const auto nearest = std::ranges::min_element(points.rbegin(), points.rend(), {},
                                                      [x](QPointF point) { return std::abs(point.x() - x); });
        return static_cast<int>(points.rend() - nearest) - 1;
    }

    void redraw() {
        startAfresh(true);
        for (int index = 0; index < lines_.size(); ++index) {
            const QList<QPointF>& points = lines_[index].second;
            const QPen pen = linePen(index, palette());
            addCurve(points, pen);
            if (markedStep_ >= 0 && markedStep_ < points.size()) {
                addCurve({points[markedStep_]}, pen)
                    ->setSymbol(new QwtSymbol(QwtSymbol::Ellipse, pen.color(),
                                              QPen(palette().color(QPalette::Base), 1.5), {10, 10}));
            }
        }
        replot();
    }

    std::function<QString(int)> describeStep_;
    QList<Line> lines_;
    int markedStep_ = -1;
};

CurveChart::CurveChart(const QString& title, const QString& explanation,
                       std::function<QString(int)> describeStep)
    : Card(title, explanation), plot_(new Plot(*this, std::move(describeStep))), legend_(new ChartLegend(3)) {
    add(legend_);
    add(plot_, 1);
}

void CurveChart::setLines(const QList<Line>& lines, int markedStep) {
    QList<ChartLegend::Entry> entries;
    for (const auto& [name, points] : lines) {
        entries.append({name, markedStep >= 0 && markedStep < points.size()
                                  ? valueText(points[markedStep].y())
                                  : QString()});
    }
    legend_->setEntries(entries);
    plot_->setLines(lines, markedStep);
}

} // namespace boxwright
