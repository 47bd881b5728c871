#include "core/jobs/review/score_tables.h"

#include "core/jobs/text/review_wording.h"
#include "core/jobs/text/wording.h"

namespace boxwright {
namespace {

struct Tables {
    Q_DECLARE_TR_FUNCTIONS(Tables)
};

} // namespace

std::vector<std::pair<QString, std::optional<double>>> namedScores(const Assessment& assessment) {
    const auto& coco = assessment.coco().figures;
    const QString recall = Tables::tr("Mean recall, best %1");
    return {{Tables::tr("mAP"), coco[0]},
            {Tables::tr("mAP50"), coco[1]},
            {Tables::tr("mAP75"), coco[2]},
            {Tables::tr("mAP, small"), coco[3]},
            {Tables::tr("mAP, medium"), coco[4]},
            {Tables::tr("mAP, large"), coco[5]},
            {recall.arg(1), coco[6]},
            {recall.arg(10), coco[7]},
            {recall.arg(assessment.cap()), coco[8]},
            {Tables::tr("Mean recall, small"), coco[9]},
            {Tables::tr("Mean recall, medium"), coco[10]},
            {Tables::tr("Mean recall, large"), coco[11]},
            {Tables::tr("VOC mAP, 11 points"), assessment.voc().mean.elevenPoint},
            {Tables::tr("VOC mAP, all points"), assessment.voc().mean.allPoint}};
}

QList<Bar> errorTypeBars(const Assessment& assessment) {
    const double max = std::ranges::max(assessment.errorTypes(), {}, &ErrorTypeScore::dap).dap;
    QList<Bar> bars;
    for (const ErrorTypeScore& error : assessment.errorTypes()) {
        bars.append({explain(error.type),
                     max > 0 ? error.dap / max : 0,
                     {scoreText(error.dap), QString::number(assessment.breakdown().errorsOf(error.type))}});
    }
    return bars;
}

QList<Bar> sizeBars(const Breakdown& breakdown) {
    QList<Bar> bars;
    for (const ObjectSize size : allObjectSizes) {
        const MatchCounts& counts = breakdown.countsOf(size);
        bars.append({explain(size),
                     counts.recall(),
                     {scoreText(counts.recallIfAny()), QString::number(counts.falseNegatives)}});
    }
    return bars;
}

QStringList classTableHeadings() {
    return {Tables::tr("Class"),  Tables::tr("Labels"), Tables::tr("AP"),    Tables::tr("AP50"),
            Tables::tr("VOC AP"), Tables::tr("Conf."),  Tables::tr("Hits"),  Tables::tr("False"),
            Tables::tr("Missed"), Tables::tr("Prec."),  Tables::tr("Recall")};
}

QStringList classTableRow(const Evaluation& evaluation, int classIndex) {
    const Assessment& assessment = evaluation.assessment;
    const ClassScores& scores = assessment.coco().classes[classIndex];
    const MatchCounts& counts = assessment.breakdown().byClass[classIndex];
    return {evaluation.set.classes[classIndex].name,
            QString::number(scores.labels),
            scoreText(scores.ap),
            scoreText(scores.ap50),
            scoreText(assessment.voc().classes[classIndex].allPoint),
            decimals(assessment.thresholds().confidence.of(classIndex), 2),
            QString::number(counts.truePositives),
            QString::number(counts.falsePositives),
            QString::number(counts.falseNegatives),
            scoreText(counts.precisionIfAny()),
            scoreText(counts.recallIfAny())};
}

QStringList contenderHeadings() {
    return {Tables::tr("Run"),   Tables::tr("mAP"),    Tables::tr("mAP50"),   Tables::tr("Hits"),
            Tables::tr("False"), Tables::tr("Missed"), Tables::tr("ms/image")};
}

QStringList contenderRow(const Contender& contender) {
    const CocoScores& scores = contender.assessment.coco();
    const MatchCounts& counts = contender.assessment.breakdown().totals;
    return {titleOf(contender.run),
            scoreText(scores.map()),
            scoreText(scores.map50()),
            QString::number(counts.truePositives),
            QString::number(counts.falsePositives),
            QString::number(counts.falseNegatives),
            contender.milliseconds ? decimals(*contender.milliseconds, 1) : scoreText({})};
}

} // namespace boxwright
