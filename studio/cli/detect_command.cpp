#include "core/jobs/save_file.h"
#include "studio/cli/commands.h"

#include <QDir>
#include <QJsonObject>

namespace boxwright::cli {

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
                detections.append(QJsonObject{{"class", name}, {"score", score}, {"bbox", toJson(box)}});
                lines.append("  " + name + QString::asprintf(" %.2f ", score) + boxText(box));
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
        QDir().mkpath(outFolder);
        saveFile(QDir(outFolder).filePath("detections.json"), QJsonValue(list).toJson());
    }
    console.result(list, lines.join('\n'));
    return problems.size() == report.predictions.size() ? Failed : Done;
}

} // namespace boxwright::cli
