#include "core/jobs/review/score_tables.h"
#include "core/jobs/text/review_wording.h"
#include "studio/cli/commands.h"
#include "studio/cli/score_output.h"
#include "studio/cli/table.h"

#include <ranges>

namespace boxwright::cli {
namespace {

QJsonObject vocJson(const VocAp& ap) {
    return {{"ap11", toJson(ap.elevenPoint)}, {"ap", toJson(ap.allPoint)}};
}

QJsonObject classesOf(const Evaluation& evaluation) {
    const Assessment& assessment = evaluation.assessment;
    QJsonObject classes;
    for (int index = 0; index < evaluation.set.classCount(); ++index) {
        const ClassScores& scores = assessment.coco().classes[index];
        classes[evaluation.set.classes[index].name] =
            QJsonObject{{"labels", scores.labels},
                        {"ap", toJson(scores.ap)},
                        {"ap50", toJson(scores.ap50)},
                        {"voc", vocJson(assessment.voc().classes[index])},
                        {"counts", countsJson(assessment.breakdown().byClass[index],
                                              assessment.thresholds().confidence.of(index))}};
    }
    return classes;
}

/// Only the cells that are not empty, since there may be thousands of classes.
QJsonArray confusionOf(const Evaluation& evaluation) {
    const Breakdown& breakdown = evaluation.assessment.breakdown();
    const auto nameOf = [&](int index) {
        return index == background ? QJsonValue() : QJsonValue(evaluation.set.classes[index].name);
    };
    std::map<std::pair<int, int>, int> cells = breakdown.cells;
    for (int index = 0; index < evaluation.set.classCount(); ++index) {
        cells[{index, index}] = breakdown.confusion(index, index);
    }
    QJsonArray list;
    for (const auto& [classes, count] : cells) {
        if (count > 0) {
            list.append(QJsonObject{
                {"label", nameOf(classes.first)}, {"predicted", nameOf(classes.second)}, {"count", count}});
        }
    }
    return list;
}

QJsonValue tighteningOf(const Evaluation& evaluation) {
    if (!evaluation.tightening) {
        return {};
    }
    QJsonObject shares;
    for (const auto& [record, share] : std::views::zip(evaluation.set.classes, *evaluation.tightening)) {
        shares[record.name] = share;
    }
    return QJsonObject{{"shares", shares}, {"labels_by_sam", evaluation.labelsBySegmenter()}};
}

QJsonObject jsonOf(const Evaluation& evaluation) {
    const Assessment& assessment = evaluation.assessment;
    const Breakdown& breakdown = assessment.breakdown();
    QJsonObject errors;
    for (const ErrorTypeScore& error : assessment.errorTypes()) {
        errors[QString::fromUtf8(errorTypeName(error.type))] =
            QJsonObject{{"count", error.count}, {"dap", error.dap}};
    }
    QJsonArray figures;
    std::ranges::copy(assessment.coco().figures, std::back_inserter(figures));
    QJsonArray curve;
    for (std::size_t step = 0; step < breakdown.curve.size(); ++step) {
        curve.append(countsJson(breakdown.curve[step], confidenceAtStep(step)));
    }
    const auto recallOf = [&](ObjectSize size) { return toJson(breakdown.countsOf(size).recallIfAny()); };

    QJsonObject json = mapsJson(assessment.coco());
    json["run"] = toJson(evaluation.run.id);
    json["images"] = evaluation.set.imageCount();
    json["left_out"] = evaluation.seenInTraining + evaluation.uncovered + evaluation.unreadable;
    json["coco"] = figures;
    json["max_detections"] = assessment.cap();
    json["voc"] = vocJson(assessment.voc().mean);
    json["original"] = evaluation.original ? QJsonValue(mapsJson(evaluation.original->scores)) : QJsonValue();
    json["classes"] = classesOf(evaluation);
    json["errors"] = errors;
    json["counts"] = countsJson(breakdown.totals, assessment.thresholds().confidence.overall);
    json["curve"] = curve;
    json["confusion"] = confusionOf(evaluation);
    json["recall_by_size"] = QJsonObject{{"small", recallOf(ObjectSize::Small)},
                                         {"medium", recallOf(ObjectSize::Medium)},
                                         {"large", recallOf(ObjectSize::Large)}};
    json["image_counts"] = QJsonObject{{"flagged", breakdown.imagesThatAre(ImageOutcome::Flagged)},
                                       {"passed", breakdown.imagesThatAre(ImageOutcome::Passed)},
                                       {"alarm", breakdown.imagesThatAre(ImageOutcome::Alarm)},
                                       {"clear", breakdown.imagesThatAre(ImageOutcome::Clear)}};
    json["tightening"] = tighteningOf(evaluation);
    json["problems"] = toJson(evaluation.problems);
    return json;
}

QString textOf(const Evaluation& evaluation, const EvaluateOptions& options) {
    const Assessment& assessment = evaluation.assessment;
    const QString source = evaluation.run.id ? titleOf(evaluation.run) : options.predictionsFile;
    QStringList lines{Text::tr("%1, split %2: %Ln image(s)", nullptr, evaluation.set.imageCount())
                          .arg(source, splitName(options.split)),
                      {}};
    std::vector<QStringList> scores;
    for (const auto& [name, value] : namedScores(assessment)) {
        scores.push_back({name, scoreText(value)});
    }
    std::vector<QStringList> errors{{Text::tr("TIDE error type"), Text::tr("Count"), "dAP50"}};
    for (const ErrorTypeScore& error : assessment.errorTypes()) {
        errors.push_back({explain(error.type).title, QString::number(error.count), scoreText(error.dap)});
    }
    std::vector<QStringList> images{{Text::tr("Images"), Text::tr("Count")}};
    for (const ImageOutcome outcome : allImageOutcomes) {
        images.push_back(
            {explain(outcome).title, QString::number(assessment.breakdown().imagesThatAre(outcome))});
    }
    lines << table(scores) << QString() << classTable(evaluation) << QString() << table(errors) << QString()
          << table(images);
    if (evaluation.tightening) {
        std::vector<QStringList> shares{{Text::tr("Tightened"), Text::tr("SAM's share")}};
        for (const auto& [record, share] : std::views::zip(evaluation.set.classes, *evaluation.tightening)) {
            shares.push_back({record.name, QString::number(share, 'f', 2)});
        }
        lines << QString() << table(shares);
    }
    return lines.join('\n');
}

} // namespace

ExitStatus evalCommand(const EvaluateOptions& options, Console& console) {
    const Evaluation evaluation = evaluate(options, console.stopToken(), console.onProgress());
    sayCaveats(evaluation, console);
    console.result(jsonOf(evaluation), textOf(evaluation, options));
    return Done;
}

} // namespace boxwright::cli
