#pragma once

#include "widgets/charts/chart_line.h"

namespace boxwright {

/// Each line's dash, name and latest value, two to a row.
class ChartLegend : public QWidget {
public:
    explicit ChartLegend(const std::vector<ChartLine>& lines);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 2; }

    const std::vector<ChartLine>& lines_;
};

} // namespace boxwright
