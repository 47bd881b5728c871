#include "studio/review/score_panel.h"

#include "studio/review/threshold_chooser.h"
#include "widgets/controls/page_layout.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/theme.h"

namespace boxwright {

ScorePanel::ScorePanel(ReviewSession& session)
    : session_(session),
      map_(titleLabel({})),
      otherScores_(hintLabel()),
      caveats_(plainLabel()),
      confidence_(new FractionSlider(tr("Confidence"), 0, 0.99, Thresholds().confidence.overall)),
      iou_(new FractionSlider(tr("Match IoU"), BreakdownMaker::minIou, 0.95, Thresholds().iou)),
      counts_(new NumberTable(tr("Counts"), QStringList(2))) {
    map_->setObjectName("map");
    map_->setToolTip(tr("By COCO's rules: the mean over classes and over IoU from 0.5 to 0.95. The sliders "
                        "do not change it."));
    caveats_->setObjectName("caveats");
    caveats_->setWordWrap(true);
    confidence_->setObjectName("reviewConfidence");
    confidence_->setToolTip(tr("Predictions that score this or less are hidden and not counted"));
    iou_->setObjectName("reviewIou");
    iou_->setToolTip(tr("How much a prediction must overlap a label of its class to be a hit"));
    counts_->setObjectName("counts");
    counts_->setFrameShape(QFrame::StyledPanel);
    cap_->setObjectName("reviewCap");
    cap_->setToolTip(tr("The most predictions that mAP counts for an image and class. COCO uses 100. Auto "
                        "raises that when an image has more labels."));
    cap_->setRange(0, maxCap);
    cap_->setSingleStep(cocoCap);
    cap_->setSpecialValueText(tr("Auto"));
    cap_->setKeyboardTracking(false);
    QLabel* capTitle = plainLabel(tr("Detections cap"));
    capTitle->setBuddy(cap_);
    auto* capRow = new QHBoxLayout;
    capRow->addWidget(capTitle, 1);
    capRow->addWidget(cap_);

    QVBoxLayout* column = panelLayout(this);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{map_, otherScores_, caveats_, confidence_, iou_, counts_}) {
        column->addWidget(widget);
    }
    column->addLayout(capRow);
    column->addSpacing(8);
    column->addWidget(new ThresholdChooser(session));
    column->addStretch(1);

    connect(&session, &ReviewSession::changed, this, &ScorePanel::refresh);
    connect(cap_, &QSpinBox::valueChanged, this, &ScorePanel::capChanged);
    connect(confidence_, &FractionSlider::valueChanged, this,
            [this](double value) { session_.setThresholds({value, iou_->value()}); });
    connect(iou_, &FractionSlider::valueChanged, this, [this](double value) {
        session_.setThresholds({session_.assessment().thresholds().confidence, value});
    });
    connect(counts_, &NumberTable::rowChosen, this, [this](int row) {
        const std::array behindRows{
            Selection::truePositives(),  Selection::falsePositives(),
            Selection::falseNegatives(), Selection::falsePositives(),
            Selection::falseNegatives(), Selection::errorsOf(session_.set(), std::nullopt)};
        Q_EMIT selected(behindRows.at(row));
    });
}

std::optional<int> ScorePanel::cap() const {
    return cap_->value() == 0 ? std::nullopt : std::optional(std::max(cap_->value(), minCap));
}

void ScorePanel::refresh() {
    const Assessment& assessment = session_.assessment();
    const CocoScores& scores = assessment.coco();
    map_->setText(tr("mAP %1").arg(scoreText(scores.map())));
    otherScores_->setText(
        tr("mAP50 %1 · mAP75 %2").arg(scoreText(scores.map50()), scoreText(scores.map75())));
    caveats_->setText(describeCaveats(*session_.evaluation()).join(' '));
    caveats_->setVisible(!caveats_->text().isEmpty());

    const Thresholds& thresholds = assessment.thresholds();
    const QSignalBlocker quietConfidence(confidence_);
    const QSignalBlocker quietIou(iou_);
    confidence_->setValue(thresholds.confidence.overall);
    confidence_->setReadout(thresholds.confidence.byClass.empty() ? QString() : tr("by class"));
    iou_->setValue(thresholds.iou);

    const MatchCounts& totals = assessment.breakdown().totals;
    const auto counted = [&](const QString& name, int count, MatchKind verdict) {
        return NumberTable::Row{.cells = {name, locale().toString(count)},
                                .icon = swatchIcon(matchColour(verdict))};
    };
    counts_->setRows({counted(tr("Hits"), totals.truePositives, MatchKind::TruePositive),
                      counted(tr("False alarms"), totals.falsePositives, MatchKind::FalsePositive),
                      counted(tr("Misses"), totals.falseNegatives, MatchKind::FalseNegative),
                      {{tr("Precision"), scoreText(totals.precisionIfAny())}},
                      {{tr("Recall"), scoreText(totals.recallIfAny())}},
                      {{tr("F1"), scoreText(totals.f1())}}});
}

} // namespace boxwright
