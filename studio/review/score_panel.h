#pragma once

#include "studio/review/selection.h"
#include "widgets/controls/fraction_slider.h"
#include "widgets/controls/number_table.h"

#include <QLabel>
#include <QSpinBox>

namespace boxwright {

/// The headline scores, the thresholds, and the counts that follow from them.
class ScorePanel : public QWidget {
    Q_OBJECT

public:
    explicit ScorePanel(ReviewSession& session);

    /// None while it follows the labels.
    [[nodiscard]] std::optional<int> cap() const;

Q_SIGNALS:
    void selected(const boxwright::Selection& selection);
    void capChanged();

private:
    void refresh();

    ReviewSession& session_;
    QLabel* map_;
    QLabel* otherScores_;
    QLabel* caveats_;
    FractionSlider* confidence_;
    FractionSlider* iou_;
    NumberTable* counts_;
    QSpinBox* cap_ = new QSpinBox;
};

} // namespace boxwright
