#pragma once

#include "widgets/charts/chart_line.h"
#include "widgets/charts/quiet_plot.h"

#include <optional>

namespace boxwright {

/// The axes and curves of a Chart. Qwt is handed only as many points as there are pixels to show them.
class ChartPlot : public QuietPlot {
    Q_OBJECT

public:
    explicit ChartPlot(const std::vector<ChartLine>& lines);

    // These three show at the next refresh().
    void setLogScale(bool logScale);
    void setXName(const QString& name) { xName_ = name; }
    void forgetZoom() { zoom_.reset(); }

    /// Rebuilds everything from the lines and the palette.
    void refresh();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Window {
        Range x;
        Range y;
    };

    /// Nothing when there are no points.
    [[nodiscard]] std::optional<Window> wholeWindow() const;
    void zoomTo(const QRect& canvasRect);
    void addCurves(std::size_t index, const Window& window);
    [[nodiscard]] ChartReading readingAt(double canvasX) const override;

    const std::vector<ChartLine>& lines_;
    QString xName_;
    bool logScale_ = false;
    std::optional<Window> zoom_;
};

} // namespace boxwright
