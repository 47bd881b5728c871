#include "studio/cli/arguments.h"

namespace boxwright::cli {

CLI::Validator within(double min, double max) {
    const QString range = Text::tr("%1 to %2").arg(min).arg(max, 0, 'g', 10);
    return {[=](const std::string& text) {
                bool isNumber = false;
                const double value = QString::fromStdString(text).toDouble(&isNumber);
                return isNumber && value >= min && value <= max
                           ? std::string()
                           : Text::tr("%1 is not a number from %2")
                                 .arg(QString::fromStdString(text), range)
                                 .toStdString();
            },
            range.toStdString()};
}

CLI::Option* addText(CLI::App& app, const std::string& name, QString& value, const std::string& help) {
    return app.add_option_function<std::string>(
        name, [&value](const std::string& text) { value = QString::fromStdString(text); }, help);
}

void addProject(CLI::App& app, QString& value) {
    addText(app, "PROJECT", value, Text::tr("The project's folder").toStdString())->required();
}

CLI::Option* addRun(CLI::App& app, const std::string& name, RunId& run, const std::string& help) {
    return app.add_option(name, run.value, help)->check(within(1, 1e9));
}

void addSplit(CLI::App& app, const std::function<void(Split)>& take, const std::string& help) {
    app.add_option_function<std::string>(
           "--split", [take](const std::string& name) { take(splitNamed(name).value()); }, help)
        ->check(CLI::IsMember({"train", "val", "test"}));
}

void addTighten(CLI::App& app, bool& tighten) {
    app.add_flag("--tighten", tighten,
                 Text::tr("Let SAM place the edges of the boxes, where that helps").toStdString());
}

void addDevice(CLI::App& app, QString& device) {
    addText(app, "--device", device, Text::tr("auto (the default), cpu, cuda or cuda:N").toStdString());
}

void addClassNames(CLI::App& app, QHash<QString, QString>& names, const std::string& help) {
    app.add_option_function<std::vector<std::string>>(
           "--class",
           [&names](const std::vector<std::string>& pairs) {
               for (const std::string& pair : pairs) {
                   const QString text = QString::fromStdString(pair);
                   if (!text.contains('=')) {
                       throw CLI::ValidationError("--class", Text::tr("it takes FROM=TO").toStdString());
                   }
                   names.insert(text.section('=', 0, -2), text.section('=', -1).trimmed());
               }
           },
           help)
        ->type_name("FROM=TO")
        ->allow_extra_args(false);
}

} // namespace boxwright::cli
