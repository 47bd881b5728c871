#include "studio/review/score_panel.h"

#include "studio/window/page_layout.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/theme.h"

namespace boxwright {

ScorePanel::ScorePanel(ReviewModel& model)
    : model_(model),
      confidence_(new FractionSlider(tr("Confidence"), 0.01, 0.99, NmsOptions().confidence)),
      iou_(new FractionSlider(tr("Match IoU"), 0.05, 0.95, MatchOptions().iou)),
      nms_(new FractionSlider(tr("NMS IoU, this image only"), 0.01, 1, NmsOptions().iou)),
      counts_(plainTable(tr("Counts"), 2)),
      map_(titleLabel({})),
      otherScores_(hintLabel()),
      classes_(plainTable(tr("Scores by class"), 3, {tr("Class"), tr("AP"), tr("AP50")})) {
    confidence_->setObjectName("reviewConfidence");
    confidence_->setToolTip(tr("Predictions that score this or less are hidden and not counted"));
    iou_->setObjectName("reviewIou");
    iou_->setToolTip(tr("How much a prediction must overlap a label of its class to be a hit"));
    nms_->setObjectName("reviewNms");
    nms_->setToolTip(tr("Previews another NMS threshold: at 1, every box that the model proposes shows"));
    counts_->setObjectName("counts");
    counts_->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    counts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    counts_->setSelectionMode(QAbstractItemView::NoSelection);
    classes_->setSelectionMode(QAbstractItemView::NoSelection);
    map_->setToolTip(tr("By COCO's rules: the mean over classes and over IoU from 0.5 to 0.95. The sliders "
                        "do not change it."));

    QVBoxLayout* column = panelLayout(this);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{map_, otherScores_, confidence_, iou_, nms_, counts_}) {
        column->addWidget(widget);
    }
    column->addWidget(classes_, 1);

    connect(confidence_, &FractionSlider::valueChanged, this, &ScorePanel::applyThresholds);
    connect(iou_, &FractionSlider::valueChanged, this, &ScorePanel::applyThresholds);
    connect(nms_, &FractionSlider::valueChanged, this, &ScorePanel::thresholdsChanged);
    applyThresholds();
}

std::optional<double> ScorePanel::previewedNms() const {
    return std::abs(nms_->value() - model_.evaluation().nms.iou) < 0.005 ? std::nullopt
                                                                         : std::optional(nms_->value());
}

void ScorePanel::applyThresholds() {
    model_.setThresholds(confidence_->value(), iou_->value());
    const MatchCounts& totals = model_.totals();
    counts_->clear();
    addRow(*counts_, {tr("Hits"), locale().toString(totals.hits)}, swatchIcon(verdictColour(Verdict::Hit)));
    addRow(*counts_, {tr("False alarms"), locale().toString(totals.falseAlarms)},
           swatchIcon(verdictColour(Verdict::FalseAlarm)));
    addRow(*counts_, {tr("Misses"), locale().toString(totals.misses)},
           swatchIcon(verdictColour(Verdict::Miss)));
    addRow(*counts_, {tr("Precision"), scoreText(totals.precision())});
    addRow(*counts_, {tr("Recall"), scoreText(totals.recall())});
    Q_EMIT thresholdsChanged();
}

void ScorePanel::showEvaluation() {
    const Evaluation& evaluation = model_.evaluation();
    if (std::exchange(run_, evaluation.run) != evaluation.run) {
        confidence_->setValue(evaluation.nms.confidence);
        nms_->setValue(evaluation.nms.iou);
    }
    applyThresholds();

    map_->setText(tr("mAP %1").arg(scoreText(evaluation.scores.map())));
    QString others = tr("mAP50 %1 · mAP75 %2")
                         .arg(scoreText(evaluation.scores.map50()), scoreText(evaluation.scores.map75()));
    if (evaluation.seenInTraining > 0) {
        others +=
            '\n' + tr("Left out %Ln image(s) that the model trained on.", nullptr, evaluation.seenInTraining);
    }
    otherScores_->setText(others);
    classes_->clear();
    for (int index = 0; index < evaluation.set.classCount(); ++index) {
        const ClassScores& scores = evaluation.scores.classes[index];
        addRow(*classes_,
               {evaluation.set.dataset.classes[index].name, scoreText(scores.ap), scoreText(scores.ap50)});
    }
}

} // namespace boxwright
