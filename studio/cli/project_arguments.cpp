#include "studio/cli/commands.h"
#include "studio/cli/subcommands.h"

namespace boxwright::cli {
namespace {

std::vector<std::string> toStd(const QStringList& texts) {
    std::vector<std::string> converted;
    std::ranges::transform(texts, std::back_inserter(converted), &QString::toStdString);
    return converted;
}

} // namespace

Command declareSample(CLI::App& app) {
    const auto options = std::make_shared<SampleProjectOptions>();
    addProject(app, options->project);
    app.add_option("--images", options->images, Text::tr("How many scenes").toStdString())
        ->capture_default_str()
        ->check(within(1, 1e6));
    app.add_option("--seed", options->seed, Text::tr("Another seed gives other scenes").toStdString());
    return [=](Console& console) { return sampleCommand(*options, console); };
}

Command declareImport(CLI::App& app) {
    const auto project = std::make_shared<QString>();
    const auto options = std::make_shared<ImportOptions>(ImportOptions{.paths = {QString()}});
    addProject(app, *project);
    addText(app, "PATH", options->paths.front(),
            Text::tr("A label file, a folder or zip file of labels or images, a video or another project")
                .toStdString())
        ->required();
    addText(app, "--format", options->format, Text::tr("Detected by default").toStdString())
        ->check(CLI::IsMember(toStd(readableFormats())));
    addText(app, "--images", options->imageFolder,
            Text::tr("Where the images are, if not beside the labels").toStdString());
    addSplit(
        app, [=](Split split) { options->split = split; },
        Text::tr("Put every image in this split").toStdString());
    addClassNames(app, options->classNames,
                  Text::tr("Import a class under another name, or with no TO leave it out").toStdString());
    app.add_flag_callback(
        "--as-suggestions", [=] { options->asSuggestions = StoredSuggestion::Origin::Imported; },
        Text::tr("Store the boxes as suggestions to accept, and mark nothing as done").toStdString());
    app.add_flag("--replace", options->replaces,
                 Text::tr("Replace the project's labels where the files have others").toStdString());
    app.add_flag("--confirm-empty", options->confirmsEmpty,
                 Text::tr("Take YOLO images without a label file as empty, and so as done").toStdString());
    app.add_option("--interval", options->video.interval,
                   Text::tr("Seconds between the frames taken from a video; 0 for all").toStdString())
        ->capture_default_str()
        ->check(within(0, 86400));
    app.add_flag("!--keep-still", options->video.skipsStill,
                 Text::tr("Also take frames that are nearly identical").toStdString());
    return [=](Console& console) { return importCommand(*project, *options, console); };
}

Command declareRescan(CLI::App& app) {
    const auto project = std::make_shared<QString>();
    const auto movedTo = std::make_shared<QString>();
    addProject(app, *project);
    addText(app, "--relink", *movedTo,
            Text::tr("Only look for missing images, under this folder").toStdString());
    return [=](Console& console) { return rescanCommand(*project, *movedTo, console); };
}

Command declareInfo(CLI::App& app) {
    const auto project = std::make_shared<QString>();
    addProject(app, *project);
    return [=](Console& console) { return infoCommand(*project, console); };
}

Command declareExport(CLI::App& app) {
    const auto options = std::make_shared<ExportOptions>();
    addProject(app, options->project);
    addText(app, "DIR", options->folder, Text::tr("A new or empty folder").toStdString())->required();
    addText(app, "--format", options->format, Text::tr("The format to write").toStdString())
        ->required()
        ->check(CLI::IsMember(toStd(writableFormats())));
    return [=](Console& console) { return exportCommand(*options, console); };
}

} // namespace boxwright::cli
