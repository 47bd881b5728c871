#include "studio/review/overview.h"

#include "core/jobs/review/curves.h"
#include "core/jobs/review/score_tables.h"
#include "core/jobs/text/review_wording.h"
#include "widgets/controls/page_layout.h"

#include <QGridLayout>

namespace boxwright {
namespace {

QString describeStep(int step) {
    return Overview::tr("Confidence %1").arg(decimals(confidenceAtStep(step), 2));
}

} // namespace

Overview::Overview(ReviewSession& session)
    : session_(session),
      errorTypes_(new NumberTable(tr("Error types"), {tr("Type"), {}, tr("dAP50"), tr("Count")})),
      sizes_(new NumberTable(tr("Recall by size"), {tr("Size"), {}, tr("Recall"), tr("Missed")})),
      images_(new NumberTable(tr("Whole images"), {QString(), QString()})),
      classes_(new NumberTable(tr("Classes"), classTableHeadings())),
      scores_(new NumberTable(tr("Standard scores"), QStringList(4))),
      confusion_(new ConfusionView(session)),
      byConfidence_(new CurveChart(tr("By confidence"), tr("Click to take a threshold and see its errors."),
                                   describeStep)),
      precisionRecall_(new CurveChart(tr("Precision against recall"),
                                      tr("The nearer the top right corner, the better."), describeStep)) {
    errorTypes_->setObjectName("errorTypes");
    errorTypes_->showBars();
    sizes_->setObjectName("sizes");
    sizes_->showBars();
    images_->setObjectName("imageOutcomes");
    classes_->setObjectName("classScores");
    scores_->setSelectionMode(QAbstractItemView::NoSelection);
    scores_->showInPairs();
    byConfidence_->setObjectName("byConfidence");
    curveClass_->setAccessibleName(tr("Class of the curves"));
    curveClass_->setToolTip(tr("Draws the curves for one class, or for all"));
    curveClass_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    curveClass_->setMinimumContentsLength(8);
    byConfidence_->addToHeader(curveClass_);
    layOut();
    connectClicks();

    connect(&session, &ReviewSession::changed, this, &Overview::refresh);
    connect(&session, &ReviewSession::replaced, this, [this] {
        const QSignalBlocker quiet(curveClass_);
        const int chosen = curveClass_->currentIndex();
        curveClass_->clear();
        curveClass_->addItem(tr("All classes"));
        for (const ClassRecord& named : session_.set().classes) {
            curveClass_->addItem(named.name);
        }
        curveClass_->setCurrentIndex(std::clamp(chosen, 0, curveClass_->count() - 1));
    });
    connect(curveClass_, &QComboBox::currentIndexChanged, this, &Overview::refresh);
}

void Overview::layOut() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 12, 12, 12);
    grid->setSpacing(10);
    grid->addWidget(
        cardWith(errorTypes_, tr("The bar is the mAP50 that fixing only this type would gain, over all "
                                 "confidences. The count is at your thresholds.")),
        0, 0, 2, 1);
    grid->addWidget(cardWith(sizes_, tr("If small objects lag, train at a larger input size.")), 0, 1);
    grid->addWidget(cardWith(images_, tr("An image is flagged when the model finds anything in it.")), 1, 1);
    grid->addWidget(byConfidence_, 2, 0);
    grid->addWidget(precisionRecall_, 2, 1);
    grid->addWidget(cardWith(confusion_, tr("Labels down the side, predictions along the top.")), 3, 0, 1, 2);
    grid->addWidget(cardWith(classes_, tr("No threshold changes the three APs.")), 4, 0, 1, 2);
    grid->addWidget(cardWith(scores_, tr("COCO's twelve figures and VOC's two.")), 5, 0, 1, 2);
    grid->setRowStretch(6, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
}

void Overview::connectClicks() {
    connect(errorTypes_, &NumberTable::rowChosen, this,
            [this](int row) { Q_EMIT selected(Selection::errorType(allErrorTypes.at(row))); });
    connect(sizes_, &NumberTable::rowChosen, this,
            [this](int row) { Q_EMIT selected(Selection::falseNegativesOfSize(allObjectSizes.at(row))); });
    connect(images_, &NumberTable::rowChosen, this,
            [this](int row) { Q_EMIT selected(Selection::images(allImageOutcomes.at(row))); });
    connect(classes_, &NumberTable::rowChosen, this,
            [this](int row) { Q_EMIT selected(Selection::ofClass(session_.set(), row)); });
    connect(confusion_, &ConfusionView::cellChosen, this, [this](int label, int predicted) {
        Q_EMIT selected(Selection::confusion(session_.set(), label, predicted));
    });
    for (const CurveChart* chart : {byConfidence_, precisionRecall_}) {
        connect(chart, &CurveChart::stepClicked, this, &Overview::openStep);
    }
}

void Overview::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void Overview::refresh() {
    if (isVisible() && session_.evaluation() != nullptr) {
        showTables();
        showCurves();
        confusion_->refresh();
    }
}

void Overview::showTables() {
    const Assessment& assessment = session_.assessment();
    const Breakdown& breakdown = assessment.breakdown();
    const auto rowsOf = [](const QList<Bar>& bars) {
        QList<NumberTable::Row> rows;
        for (const Bar& bar : bars) {
            rows.append({.cells = QStringList{bar.name.title, {}} + bar.values,
                         .tip = bar.name.explanation,
                         .bar = bar.length});
        }
        return rows;
    };
    errorTypes_->setRows(rowsOf(errorTypeBars(assessment)));
    sizes_->setRows(rowsOf(sizeBars(breakdown)));

    QList<NumberTable::Row> rows;
    for (const ImageOutcome outcome : allImageOutcomes) {
        rows.append({{explain(outcome).title, QString::number(breakdown.imagesThatAre(outcome))},
                     explain(outcome).explanation});
    }
    images_->setRows(std::exchange(rows, {}));
    for (int index = 0; index < session_.set().classCount(); ++index) {
        rows.append({classTableRow(*session_.evaluation(), index)});
    }
    classes_->setRows(std::exchange(rows, {}));

    // The six means of AP beside the six of recall, and VOC's two below.
    const auto scores = namedScores(assessment);
    for (const auto& [left, right] : {std::pair(0, 6), {1, 7}, {2, 8}, {3, 9}, {4, 10}, {5, 11}, {12, 13}}) {
        rows.append({{scores[left].first, scoreText(scores[left].second), scores[right].first,
                      scoreText(scores[right].second)}});
    }
    scores_->setRows(rows);
}

std::optional<int> Overview::curveClass() const {
    return curveClass_->currentIndex() > 0 ? std::optional(curveClass_->currentIndex() - 1) : std::nullopt;
}

void Overview::showCurves() {
    const Breakdown& breakdown = session_.assessment().breakdown();
    const Confidences& confidences = session_.assessment().thresholds().confidence;
    const std::optional<int> classIndex = curveClass();
    const CountCurve& curve = classIndex ? breakdown.classCurves[*classIndex] : breakdown.curve;
    // When classes have thresholds of their own, no point of the joint curve has their counts.
    const int step = classIndex                    ? qRound(100 * confidences.of(*classIndex))
                     : confidences.byClass.empty() ? qRound(100 * confidences.overall)
                                                   : -1;
    byConfidence_->setLines(linesOverConfidence(curve), step);
    precisionRecall_->setLines(precisionOverRecall(curve), step);
}

void Overview::openStep(int step) {
    Thresholds thresholds = session_.assessment().thresholds();
    const std::optional<int> classIndex = curveClass();
    if (classIndex) {
        thresholds.confidence.byClass[*classIndex] = confidenceAtStep(step);
    } else {
        thresholds.confidence = confidenceAtStep(step);
    }
    session_.setThresholds(thresholds);
    Q_EMIT selected(Selection::errorsOf(session_.set(), classIndex));
}

} // namespace boxwright
