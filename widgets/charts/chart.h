#pragma once

#include "widgets/charts/card.h"

#include <QTimer>

#include <vector>

class QLabel;

namespace boxwright {

class ChartLegend;
class ChartPlot;
struct ChartLine;

/// A card with a live plot, its latest values and a sentence on how to read it. Hovering shows values,
/// dragging a rectangle zooms, and a double or right click shows everything again.
class Chart : public Card {
    Q_OBJECT

public:
    enum class Kind {
        Noisy,  ///< smoothed, with the raw line faint behind
        Exact,  ///< never smoothed
        Sparse, ///< never smoothed, with markers
    };

    Chart(const QString& title, const QString& explanation, QWidget* parent = nullptr);
    ~Chart() override;

    /// Returns the series' index.
    int addSeries(const QString& name, Kind kind);
    /// Points that are not finite are left out. A zoom stays as it is.
    void append(int series, const QList<QPointF>& points);
    [[nodiscard]] qsizetype pointCount(int series) const;
    /// Removes the points and the zoom, and keeps the series.
    void clear();

    /// The weight of the past in a debiased exponential average, from 0, as at first, to 1.
    void setSmoothing(double weight);
    /// On a log scale, values that are not positive lie along the bottom.
    void setLogScale(bool logScale);
    /// Names x in the hover text: "Epoch", say.
    void setXName(const QString& name);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void refreshSoon();
    void refresh();
    void refreshLegend();

    std::vector<ChartLine> lines_;
    double smoothing_ = 0;
    QTimer refreshTimer_;
    QLabel* latest_;
    ChartLegend* legend_;
    ChartPlot* plot_;
};

} // namespace boxwright
