#include "studio/cli/commands.h"

#include <QJsonObject>

namespace boxwright::cli {
namespace {

QString tableRow(const QString& name, const QStringList& cells) {
    QString row = name.leftJustified(20);
    for (const QString& cell : cells) {
        row += cell.rightJustified(9);
    }
    return row;
}

} // namespace

ExitStatus evalCommand(const EvaluateOptions& options, Console& console) {
    const Evaluation evaluation = evaluate(options, console.stopToken(), console.onProgress());
    console.say(evaluation.problems);
    if (evaluation.seenInTraining > 0) {
        console.say(
            Text::tr("Left out %Ln image(s) that the model trained on.", nullptr, evaluation.seenInTraining));
    }

    const CocoScores& scores = evaluation.scores;
    const QString source =
        evaluation.run ? Text::tr("Run %1").arg(evaluation.run.value) : options.predictionsFile;
    QStringList lines{
        Text::tr("%1 on %Ln %2 image(s): mAP %3, mAP50 %4, mAP75 %5", nullptr, evaluation.set.imageCount())
            .arg(source, splitName(options.split), scoreText(scores.map()), scoreText(scores.map50()),
                 scoreText(scores.map75())),
        {},
        tableRow(Text::tr("Class"), {Text::tr("Labels"), "AP", "AP50"})};
    QJsonObject classes;
    for (int index = 0; index < evaluation.set.classCount(); ++index) {
        const QString& name = evaluation.set.dataset.classes[index].name;
        const ClassScores& ofClass = scores.classes[index];
        classes[name] = QJsonObject{
            {"labels", ofClass.labels}, {"ap", toJson(ofClass.ap)}, {"ap50", toJson(ofClass.ap50)}};
        lines.append(tableRow(
            name, {QString::number(ofClass.labels), scoreText(ofClass.ap), scoreText(ofClass.ap50)}));
    }

    lines << QString() << tableRow(Text::tr("Error type"), {Text::tr("Count"), "dAP50"});
    QJsonObject errors;
    for (const ErrorTypeScore& error : evaluation.errors) {
        const QString name = QString::fromUtf8(errorTypeName(error.type));
        errors[name] = QJsonObject{{"count", error.count}, {"dap", error.dap}};
        lines.append(tableRow(name, {QString::number(error.count), scoreText(error.dap)}));
    }

    QJsonArray figures;
    std::ranges::copy(scores.figures, std::back_inserter(figures));
    const auto defined = [](double score) { return score >= 0 ? QJsonValue(score) : QJsonValue(); };
    console.result(QJsonObject{{"run", evaluation.run ? QJsonValue(static_cast<qint64>(evaluation.run.value))
                                                      : QJsonValue()},
                               {"images", evaluation.set.imageCount()},
                               {"map", defined(scores.map())},
                               {"map50", defined(scores.map50())},
                               {"map75", defined(scores.map75())},
                               {"coco", figures},
                               {"classes", classes},
                               {"errors", errors},
                               {"problems", toJson(evaluation.problems)}},
                   lines.join('\n'));
    return Done;
}

} // namespace boxwright::cli
