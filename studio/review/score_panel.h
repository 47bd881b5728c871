#pragma once

#include "studio/review/review_model.h"
#include "widgets/controls/fraction_slider.h"

#include <QLabel>
#include <QTreeWidget>

namespace boxwright {

/// The thresholds, the counts that follow from them, and COCO's scores, which do not.
class ScorePanel : public QWidget {
    Q_OBJECT

public:
    explicit ScorePanel(ReviewModel& model);

    /// Call it when the model has a new evaluation.
    void showEvaluation();
    /// None while the slider is at the model's own threshold.
    [[nodiscard]] std::optional<double> previewedNms() const;

Q_SIGNALS:
    void thresholdsChanged();

private:
    void applyThresholds();

    ReviewModel& model_;
    RunId run_;
    FractionSlider* confidence_;
    FractionSlider* iou_;
    FractionSlider* nms_;
    QTreeWidget* counts_;
    QLabel* map_;
    QLabel* otherScores_;
    QTreeWidget* classes_;
};

} // namespace boxwright
