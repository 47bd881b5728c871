#pragma once

#include "core/project/run_store.h"
#include "widgets/charts/chart.h"
#include "widgets/controls/fraction_slider.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>

namespace boxwright {

/// One run's charts: each loss component, the total, validation mAP and the learning rate.
class ChartBoard : public QWidget {
    Q_OBJECT

public:
    ChartBoard();

    /// Starts afresh, with empty charts for these components.
    void reset(const std::vector<std::string>& components);
    void setTitle(const QString& title, const QString& detail);
    void append(const std::vector<LossPoint>& points);
    void append(const std::vector<ValidationPoint>& validations);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Line {
        Chart* chart = nullptr;
        int series = 0;
    };

    Chart* addChart(const QString& title, const QString& explanation);
    void arrange();
    void applyScales();

    QLabel* title_;
    QLabel* detail_;
    FractionSlider* smoothing_;
    QCheckBox* logScale_;
    QGridLayout* grid_ = new QGridLayout;
    int columns_ = 0;
    std::vector<Chart*> charts_;
    std::vector<Line> components_;
    Line total_;
    Line rate_;
    Line map_;
    Line map50_;
};

} // namespace boxwright
