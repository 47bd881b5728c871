#pragma once

#include "widgets/charts/card.h"

namespace boxwright {

class ChartLegend;

/// A card with lines in the unit square whose points belong to numbered steps, such as thresholds. One step
/// is marked, and a click picks the nearest.
class CurveChart : public Card {
    Q_OBJECT

public:
    /// A name, and a point for each step. All lines have the same x at a step.
    using Line = std::pair<QString, QList<QPointF>>;

    /// `describeStep` heads the values under the mouse.
    CurveChart(const QString& title, const QString& explanation, std::function<QString(int)> describeStep);

    /// A step that the lines do not have marks nothing.
    void setLines(const QList<Line>& lines, int markedStep);

Q_SIGNALS:
    void stepClicked(int step);

private:
    class Plot;

    Plot* plot_;
    ChartLegend* legend_;
};

} // namespace boxwright
