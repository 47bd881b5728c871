#include "core/jobs/project_levels.h"
#include "studio/cli/subcommands.h"

#include <QJsonObject>

namespace boxwright::cli {
namespace {

struct LevelsRequest {
    QString project;
    std::optional<Levels> custom;
    bool automatic = false;
};

ExitStatus levelsCommand(const LevelsRequest& request, Console& console) {
    const Project project = Project::open(request.project);
    if (request.custom || request.automatic) {
        setCustomLevels(project, request.custom);
    }
    const auto [levels, isCustom] = levelsOf(project);
    console.result(QJsonObject{{"black", levels ? QJsonValue(levels->black) : QJsonValue()},
                               {"white", levels ? QJsonValue(levels->white) : QJsonValue()},
                               {"custom", isCustom}},
                   !levels ? Text::tr("No image has over 8 bits.")
                   : isCustom
                       ? Text::tr("Black to white is %1, as you set it.").arg(describe(*levels))
                       : Text::tr("Black to white is %1, measured from the images.").arg(describe(*levels)));
    return Done;
}

} // namespace

Command declareLevels(CLI::App& app) {
    const auto request = std::make_shared<LevelsRequest>();
    addProject(app, request->project);
    CLI::Option* custom = app.add_option_function<std::pair<double, double>>(
        "--set",
        [=](const std::pair<double, double>& range) { request->custom = {range.first, range.second}; },
        Text::tr("The values that become black and white").toStdString());
    custom->type_name("BLACK WHITE");
    app.add_flag("--auto", request->automatic, Text::tr("Measure them from the images again").toStdString())
        ->excludes(custom);
    return [=](Console& console) { return levelsCommand(*request, console); };
}

} // namespace boxwright::cli
