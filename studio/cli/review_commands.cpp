#include "core/jobs/review/score_tables.h"
#include "core/jobs/review/threshold_job.h"
#include "core/jobs/text/review_wording.h"
#include "studio/cli/commands.h"
#include "studio/cli/score_output.h"
#include "studio/cli/table.h"

#include <QDir>

namespace boxwright::cli {
namespace {

QJsonObject jsonOf(const SuspectedMistake& suspect) {
    const LabelledBox& evalSet = suspect.label ? *suspect.label : suspect.prediction.value();
    const std::optional<LabelledBox>& advice = suspect.prediction;
    return {{"image", suspect.image},
            {"split", QString::fromUtf8(splitName(suspect.split))},
            {"kind", QString::fromUtf8(mistakeName(suspect.mistake))},
            {"class", evalSet.className},
            {"bbox", toJson(evalSet.box)},
            {"score", suspect.score},
            {"suggested_class", advice ? QJsonValue(advice->className) : QJsonValue()},
            {"suggested_bbox", advice ? QJsonValue(toJson(advice->box)) : QJsonValue()}};
}

QString lineOf(const SuspectedMistake& suspect) {
    const auto text = [](const LabelledBox& labelled) {
        return labelled.className + ' ' + boxText(labelled.box);
    };
    QStringList boxes;
    for (const auto& side : {suspect.label, suspect.prediction}) {
        if (side) {
            boxes << text(*side);
        }
    }
    return QString("%1  %2 · %3: %4")
        .arg(scoreText(suspect.score), explain(suspect.mistake).title, suspect.image, boxes.join(" → "));
}

QJsonArray jsonOf(const std::vector<BoxRef>& labels, const Comparison& comparison) {
    const LabelledSet& set = comparison.set;
    QJsonArray list;
    for (const BoxRef& ref : labels) {
        const Object& object = set.images[ref.image].objects[ref.object];
        list.append(QJsonObject{{"image", set.images[ref.image].path},
                                {"class", set.classes[object.classIndex].name},
                                {"bbox", toJson(object.box)}});
    }
    return list;
}

} // namespace

ExitStatus auditCommand(const AuditOptions& options, Console& console) {
    constexpr int mostLines = 50;
    const AuditReport report = audit(options, console.stopToken(), console.onProgress());
    console.say(report.problems);
    for (const QString& sentence : report.omissions) {
        console.say(sentence);
    }
    QJsonArray list;
    QStringList lines;
    for (const SuspectedMistake& suspect : report.mistakes) {
        list.append(jsonOf(suspect));
        if (lines.size() < mostLines) {
            lines << lineOf(suspect);
        }
    }
    if (list.isEmpty()) {
        lines << (report.omissions.isEmpty()
                      ? Text::tr("No label looks wrong.")
                      : Text::tr("Some images could not be judged. The others show no likely mistake."));
    } else if (list.size() > mostLines) {
        lines << Text::tr("--json lists %Ln less likely one(s) too.", nullptr,
                          static_cast<int>(list.size()) - mostLines);
    }
    console.result(list, lines.join('\n'));
    return Done;
}

ExitStatus compareCommand(const CompareOptions& options, Console& console) {
    const Comparison comparison = compare(options, console.stopToken(), console.onProgress());
    console.say(comparison.problems);
    QStringList lines{describe(comparison), {}};
    lines << table({contenderHeadings(), contenderRow(comparison.first), contenderRow(comparison.second)});
    QJsonArray runs;
    for (const Contender* contender : {&comparison.first, &comparison.second}) {
        const Assessment& assessment = contender->assessment;
        QJsonObject run = mapsJson(assessment.coco());
        run["run"] = toJson(contender->run.id);
        run["counts"] = countsJson(assessment.breakdown().totals, assessment.thresholds().confidence.overall);
        run["milliseconds"] = toJson(contender->milliseconds);
        runs.append(run);
    }
    const RunId better = comparison.interval.low > 0 ? comparison.second.run.id : comparison.first.run.id;
    console.result(QJsonObject{{"images", comparison.set.imageCount()},
                               {"left_out", comparison.leftOut},
                               {"runs", runs},
                               {"difference", comparison.difference()},
                               {"interval", QJsonArray{comparison.interval.low, comparison.interval.high}},
                               {"better", toJson(comparison.isDecided() ? better : RunId())},
                               {"fixed", jsonOf(comparison.changed.fixed, comparison)},
                               {"broken", jsonOf(comparison.changed.broken, comparison)},
                               {"problems", toJson(comparison.problems)}},
                   lines.join('\n'));
    return Done;
}

ExitStatus thresholdCommand(const ThresholdRequest& request, Console& console) {
    Evaluation evaluation = evaluate(request, console.stopToken(), console.onProgress());
    sayCaveats(evaluation, console);
    Assessment& assessment = evaluation.assessment;
    const std::vector<ClassRecord>& classes = evaluation.set.classes;
    const ThresholdChoice choice = chooseThresholds(assessment.breakdown(), request.goal, request.perClass);
    assessment.setThresholds({choice.confidences, request.iou});
    if (!choice.unmet.empty()) {
        console.say(describeUnmet(choice, classes));
    }
    if (request.save) {
        saveThresholds(Project::open(request.project), evaluation.run.id, choice.confidences,
                       evaluation.set.classIds());
    }

    const Breakdown& breakdown = assessment.breakdown();
    QJsonObject byClass;
    for (int index = 0; index < std::ssize(classes); ++index) {
        byClass[classes[index].name] = countsJson(breakdown.byClass[index], choice.confidences.of(index));
    }
    QJsonObject json = countsJson(breakdown.totals, choice.confidences.overall);
    json["run"] = toJson(evaluation.run.id);
    json["classes"] = byClass;
    json["saved"] = request.save;
    QStringList lines = classTable(evaluation);
    lines << QString()
          << Text::tr("Precision %1, recall %2, F1 %3.")
                 .arg(scoreText(breakdown.totals.precision()), scoreText(breakdown.totals.recall()),
                      scoreText(breakdown.totals.f1()))
          << (request.save ? Text::tr("Saved with the model.")
                           : Text::tr("--save writes it into the model."));
    console.result(json, lines.join('\n'));
    return Done;
}

ExitStatus reportCommand(const ReportOptions& options, Console& console) {
    const std::vector<Problem> problems = writeReport(options, console.stopToken(), console.onProgress());
    console.say(problems);
    console.result(QJsonObject{{"file", options.file}, {"problems", toJson(problems)}},
                   Text::tr("Wrote %1.").arg(QDir::toNativeSeparators(options.file)));
    return Done;
}

ExitStatus importPredictionsCommand(const ImportPredictionsOptions& options, Console& console) {
    const ImportedPredictions imported = importPredictions(options);
    console.say(imported.problems);
    console.result(QJsonObject{{"run", toJson(imported.run.id)},
                               {"images", imported.images},
                               {"boxes", imported.boxes},
                               {"problems", toJson(imported.problems)}},
                   describe(imported));
    return Done;
}

} // namespace boxwright::cli
