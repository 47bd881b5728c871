#pragma once

#include "widgets/charts/plot_cursor.h"

#include <qwt_plot.h>

class QwtPlotCurve;
class QwtPlotGrid;

namespace boxwright {

/// What all our plots look like: muted axes, level grid lines, and a cursor that reads values.
class QuietPlot : public QwtPlot {
    Q_OBJECT

public:
    QuietPlot();

    [[nodiscard]] QSize sizeHint() const override { return {240, 120}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {120, 64}; }

protected:
    [[nodiscard]] virtual ChartReading readingAt(double canvasX) const = 0;

    [[nodiscard]] PlotCursor& plotCursor() const { return *cursor_; }
    /// Removes the curves, and suits the axes to the palette and the size.
    void startAfresh(bool showAxes);
    QwtPlotCurve* addCurve(const QList<QPointF>& points, const QPen& pen);

private:
    QwtPlotGrid* grid_;
    PlotCursor* cursor_;
};

} // namespace boxwright
