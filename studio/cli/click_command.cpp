#include "core/jobs/segment/click_job.h"
#include "studio/cli/subcommands.h"

#include <QJsonObject>

namespace boxwright::cli {

namespace {

Point pointFrom(const std::string& text) {
    const QStringList numbers = QString::fromStdString(text).split(',');
    bool hasX = false;
    bool hasY = false;
    const Point point{numbers.value(0).toDouble(&hasX), numbers.value(1).toDouble(&hasY)};
    if (numbers.size() != 2 || !hasX || !hasY) {
        throw CLI::ValidationError(
            "X,Y",
            Text::tr("%1 is not a point such as 120,85").arg(QString::fromStdString(text)).toStdString());
    }
    return point;
}

ExitStatus clickCommand(const ClickOptions& options, Console& console) {
    QJsonArray json;
    QStringList lines;
    for (const auto& [box, className] : boxesForClicks(options, console.stopToken(), console.onProgress())) {
        json.append(QJsonObject{{"bbox", box ? QJsonValue(toJson(*box)) : QJsonValue()},
                                {"class", className.isEmpty() ? QJsonValue() : QJsonValue(className)}});
        lines << (box ? (className + ' ' + boxText(*box)).trimmed() : Text::tr("Nothing there"));
    }
    console.result(json, lines.join('\n'));
    return Done;
}

} // namespace

Command declareClick(CLI::App& app) {
    const auto options = std::make_shared<ClickOptions>();
    addProject(app, options->project);
    addText(app, "IMAGE", options->image, Text::tr("Any image file").toStdString())->required();
    app.add_option_function<std::vector<std::string>>(
           "POINT",
           [=](const std::vector<std::string>& points) {
               std::ranges::transform(points, std::back_inserter(options->points), pointFrom);
           },
           Text::tr("X,Y in pixels, one for each object").toStdString())
        ->required();
    addDevice(app, options->device);
    return [=](Console& console) { return clickCommand(*options, console); };
}

} // namespace boxwright::cli
