#include "studio/cli/commands.h"

#include <QDir>
#include <QJsonObject>
#include <QSaveFile>

namespace boxwright::cli {
namespace {

void saveInto(const QString& folder, const QJsonValue& json) {
    QDir().mkpath(folder);
    QSaveFile file(QDir(folder).filePath("detections.json"));
    if (!file.open(QIODevice::WriteOnly) || file.write(json.toJson()) < 0 || !file.commit()) {
        throw Error(ErrorCode::FileUnwritable,
                    {file.fileName().toStdString(), file.errorString().toStdString()});
    }
}

} // namespace

ExitStatus detectCommand(const DetectOptions& options, const QString& outFolder, Console& console) {
    const DetectReport report = detect(options, console.stopToken(), console.onProgress());
    QJsonArray list;
    QStringList lines;
    std::vector<Problem> problems;
    for (qsizetype index = 0; index < report.images.size(); ++index) {
        const Prediction& prediction = report.predictions[index];
        QJsonArray detections;
        if (prediction) {
            lines.append(Text::tr("%1: %Ln object(s)", nullptr, static_cast<int>(prediction->size()))
                             .arg(report.images[index]));
            for (const auto& [box, classIndex, score] : *prediction) {
                const QString& name = report.classNames[classIndex];
                detections.append(
                    QJsonObject{{"class", name},
                                {"score", score},
                                {"bbox", QJsonArray{box.left, box.top, box.width(), box.height()}}});
                lines.append("  " + name +
                             QString::asprintf(" %.2f at %.0f, %.0f, %.0f×%.0f", score, box.left, box.top,
                                               box.width(), box.height()));
            }
        } else {
            problems.push_back(prediction.error());
        }
        list.append(QJsonObject{{"image", report.images[index]},
                                {"error", prediction ? QJsonValue() : describe(prediction.error())},
                                {"detections", detections}});
    }
    console.say(problems);
    if (!outFolder.isEmpty()) {
        saveInto(outFolder, list);
    }
    console.result(list, lines.join('\n'));
    return problems.size() == report.predictions.size() ? Failed : Done;
}

} // namespace boxwright::cli
