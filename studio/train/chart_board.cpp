#include "studio/train/chart_board.h"

#include "core/jobs/text/model_wording.h"
#include "widgets/controls/page_layout.h"
#include "widgets/theme/controls.h"

namespace boxwright {

ChartBoard::ChartBoard()
    : title_(headingLabel({})),
      detail_(hintLabel()),
      smoothing_(new FractionSlider(tr("Smoothing"), 0, 0.99, 0.8)),
      logScale_(new QCheckBox(tr("Log scale"))) {
    smoothing_->setFixedWidth(140);
    smoothing_->setToolTip(tr("Averages the losses over more steps, to show their trend"));
    logScale_->setToolTip(tr("Spreads out the small losses of late epochs"));
    letShrink(*detail_);
    auto* texts = new QVBoxLayout;
    texts->setSpacing(0);
    texts->addWidget(title_);
    texts->addWidget(detail_);
    auto* bar = new QHBoxLayout;
    bar->setSpacing(16);
    bar->addLayout(texts, 1);
    bar->addWidget(smoothing_);
    bar->addWidget(logScale_);

    auto* cards = new QWidget;
    cards->setLayout(grid_);
    grid_->setContentsMargins({});
    grid_->setSpacing(8);
    QVBoxLayout* column = panelLayout(this);
    column->addLayout(bar);
    column->addWidget(scrolling(cards), 1);

    connect(smoothing_, &FractionSlider::valueChanged, this, &ChartBoard::applyScales);
    connect(logScale_, &QCheckBox::toggled, this, &ChartBoard::applyScales);
}

Chart* ChartBoard::addChart(const QString& title, const QString& explanation) {
    auto* chart = new Chart(title, explanation);
    chart->setObjectName(title);
    chart->setXName(tr("Epoch"));
    charts_.push_back(chart);
    return chart;
}

void ChartBoard::reset(const std::vector<std::string>& components) {
    qDeleteAll(std::exchange(charts_, {}));
    components_.clear();
    QMap<QString, Chart*> byTitle;
    for (const std::string& name : components) {
        const ComponentWording text = explainComponent(name);
        Chart*& chart = byTitle[text.chart.title];
        if (chart == nullptr) {
            chart = addChart(text.chart.title, text.chart.explanation);
        }
        components_.push_back({chart, chart->addSeries(text.line, Chart::Kind::Noisy)});
    }
    Chart* total =
        addChart(tr("Total loss"),
                 tr("The sum of the parts, by epoch. It should fall quickly at first, and then slowly."));
    total_ = {total, total->addSeries(tr("Total"), Chart::Kind::Noisy)};
    Chart* scores = addChart(
        tr("Validation mAP"),
        tr("Accuracy on images that it does not learn from. If it falls while the loss does, add images."));
    map50_ = {scores, scores->addSeries(tr("mAP50"), Chart::Kind::Sparse)};
    map_ = {scores, scores->addSeries(tr("mAP"), Chart::Kind::Sparse)};
    Chart* learningRate = addChart(
        tr("Learning rate"),
        tr("The size of each step. It warms up, and then shrinks so that the model settles by the end."));
    rate_ = {learningRate, learningRate->addSeries(tr("Rate"), Chart::Kind::Exact)};

    columns_ = 0;
    arrange();
    applyScales();
}

void ChartBoard::setTitle(const QString& title, const QString& detail) {
    title_->setText(title);
    detail_->setText(detail);
}

void ChartBoard::append(const std::vector<LossPoint>& points) {
    const auto draw = [&](const Line& line, const auto& valueOf) {
        QList<QPointF> values;
        for (const LossPoint& point : points) {
            values.append({point.epoch, std::invoke(valueOf, point)});
        }
        line.chart->append(line.series, values);
    };
    for (std::size_t index = 0; index < components_.size(); ++index) {
        draw(components_[index], [index](const LossPoint& point) {
            return index < point.components.size() ? point.components[index] : qQNaN();
        });
    }
    draw(total_, &LossPoint::total);
    draw(rate_, &LossPoint::learningRate);
}

void ChartBoard::append(const std::vector<ValidationPoint>& validations) {
    for (const ValidationPoint& validation : validations) {
        if (validation.map && validation.map50) {
            map_.chart->append(map_.series, {{validation.epoch, *validation.map}});
            map50_.chart->append(map50_.series, {{validation.epoch, *validation.map50}});
        }
    }
}

void ChartBoard::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void ChartBoard::arrange() {
    constexpr int narrowestChart = 275;
    const int columns = std::clamp((width() - 24) / narrowestChart, 1, 4);
    if (std::exchange(columns_, columns) == columns) {
        return;
    }
    for (int index = 0; Chart* chart : charts_) {
        grid_->removeWidget(chart);
        grid_->addWidget(chart, index / columns, index % columns);
        ++index;
    }
    for (int column = 0; column < grid_->columnCount(); ++column) {
        grid_->setColumnStretch(column, column < columns ? 1 : 0);
    }
}

void ChartBoard::applyScales() {
    for (Chart* chart : charts_) {
        chart->setSmoothing(smoothing_->value());
        chart->setLogScale(logScale_->isChecked() && chart != map_.chart);
    }
}

} // namespace boxwright
