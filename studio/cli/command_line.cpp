#include "studio/cli/command_line.h"

#include "core/jobs/process_setup.h"
#include "core/project/edit_lock.h"
#include "core/project/project.h"
#include "studio/cli/subcommands.h"

#include <QGuiApplication>
#include <QJsonObject>

#include <iostream>
#include <sstream>
#include <variant>

namespace boxwright::cli {
namespace {

struct Request {
    /// Empty to open the studio.
    Command command;
    QString project;
    bool json = false;
    bool draws = false;
    bool takesOver = false;
};

void showExamples(CLI::App& app, const QStringList& examples) {
    app.footer((QStringList{Text::tr("Examples:")} + examples).join("\n  boxwright ").toStdString());
}

int execute(const Command& command, bool json) {
    Console console(json);
    const JobResult<ExitStatus> result = runJob([&] { return command(console); });
    if (result.value) {
        return *result.value;
    }
    const bool cancelled = result.status == JobStatus::Cancelled;
    const QString message = cancelled ? Text::tr("Interrupted.") : result.error;
    console.say(message);
    // Standard output may be what failed.
    attempt([&] { console.result(QJsonObject{{"error", message}}, {}); });
    return cancelled ? Interrupted : Failed;
}

Command printing(const std::string& text) {
    return [text](Console& console) {
        console.print(QByteArray::fromStdString(text));
        return Done;
    };
}

Command afterTakingOver(const QString& project, const Command& command) {
    return [=](Console& console) {
        if (Project::exists(project)) {
            EditLock::takeOver(Project::open(project).folder());
        }
        return command(console);
    };
}

/// Or the exit status, once it has printed what is wrong.
std::variant<Request, ExitStatus> parse(int argc, char** argv) {
    // Help is translated, which needs an application. Which kind the work needs is known only afterwards.
    const QCoreApplication application(argc, argv);
    setUpApplication();

    Request request;
    CLI::App app(
        Text::tr("Boxwright: label images, train a YOLO detector and review its errors.").toStdString(),
        "boxwright");
    app.set_help_flag("-h,--help", Text::tr("Print this help").toStdString());
    app.set_version_flag("--version", QCoreApplication::applicationVersion().toStdString(),
                         Text::tr("Print the version").toStdString());
    app.get_formatter()->enable_footer_formatting(false);
    app.require_subcommand(0, 1);
    addText(app, "PROJECT", request.project, Text::tr("Open the studio on this project").toStdString());
    showExamples(app, {"import cells data/cells", "train cells --minutes 10", "eval cells --split test",
                       "detect cells photos --json", "export-model cells cells.onnx"});

    std::map<const CLI::App*, Command> commands;
    const auto add = [&](const char* name, const QString& help, Command (*declare)(CLI::App&),
                         const QStringList& examples) {
        CLI::App* subcommand = app.add_subcommand(name, help.toStdString());
        commands[subcommand] = declare(*subcommand);
        subcommand->add_flag("--json", request.json,
                             Text::tr("Print the result as one JSON value").toStdString());
        showExamples(*subcommand, examples);
    };
    add("sample", Text::tr("Make a project of generated, labelled scenes"), declareSample,
        {"sample scenes --images 100"});
    add("import", Text::tr("Add images and labels to a project, which is made if missing"), declareImport,
        {"import cells data/cells.zip", "import cells labels.csv --images photos --class WBC=white"});
    add("rescan", Text::tr("Find a project's new, moved and changed image files"), declareRescan,
        {"rescan cells --relink photos"});
    add("info", Text::tr("Count a project's images, boxes and runs"), declareInfo, {"info cells --json"});
    add("levels", Text::tr("Show or set the black and white of images of over 8 bits"), declareLevels,
        {"levels thermal --set 29000 31000"});
    add("click", Text::tr("Give the box of the object at each point, in the project's style"), declareClick,
        {"click cells smear.jpg 120,85 300,212"});
    add("train", Text::tr("Train a detector on the done images"), declareTrain,
        {"train cells --minutes 10", "train cells --resume 1 --minutes 30"});
    add("eval", Text::tr("Score a model by COCO's rules"), declareEval,
        {"eval cells --split test --save results.json"});
    add("audit", Text::tr("List likely label mistakes, the likeliest first"), declareAudit,
        {"audit cells --split train"});
    add("compare", Text::tr("Say whether one run is better than another"), declareCompare,
        {"compare cells 1 2"});
    add("threshold", Text::tr("Choose the confidence that a model detects at"), declareThreshold,
        {"threshold cells --recall 0.9 --save"});
    add("report", Text::tr("Write scores, charts and the worst errors as one HTML file"), declareReport,
        {"report cells report.html"});
    add("import-predictions", Text::tr("Keep another detector's COCO results as a run"),
        declareImportPredictions, {"import-predictions cells results.json --split test"});
    add("add-model", Text::tr("Add a Boxwright or ONNX detector as a run"), declareAddModel,
        {"add-model cells best.onnx --class rbc=RBC"});
    add("export", Text::tr("Write the done images and their labels"), declareExport,
        {"export cells cells-yolo --format yolo"});
    add("export-model", Text::tr("Write a model as ONNX, for other runtimes, or as safetensors"),
        declareExportModel, {"export-model cells cells.onnx"});
    add("detect", Text::tr("Find objects in images and videos"), declareDetect,
        {"detect cells photos clip.mp4 --out found", "detect cells photos --out counts --save csv"});
    for (const char* editing : {"import", "rescan"}) {
        app.get_subcommand(editing)->add_flag(
            "--take-over", request.takesOver,
            Text::tr("Edit although another host has the project locked; only if its Boxwright has ended")
                .toStdString());
    }

    try {
        app.parse(argc, app.ensure_utf8(argv));
    } catch (const CLI::ParseError& error) {
        std::ostringstream help;
        if (app.exit(error, help, std::cerr) != 0) {
            return WrongUsage;
        }
        return Request{printing(help.str())};
    }
    if (!app.get_subcommands().empty()) {
        const CLI::App* chosen = app.get_subcommands().front();
        request.command = commands.at(chosen);
        if (request.takesOver) {
            request.command = afterTakingOver(
                QString::fromStdString(chosen->get_option("PROJECT")->as<std::string>()), request.command);
        }
    }
    request.draws = app.get_subcommand("detect")->count("--out") > 0;
    return request;
}

/// Drawing text takes Qt's fonts, which it has without a display too.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv, bool draws) {
    if (!draws) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt would take some of the arguments for its own.
    argc = 1;
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace

int run(int argc, char** argv, const std::function<int(const QString&)>& openStudio) {
    const std::variant<Request, ExitStatus> parsed = parse(argc, argv);
    const auto* request = std::get_if<Request>(&parsed);
    if (request == nullptr) {
        return std::get<ExitStatus>(parsed);
    }
    if (!request->command) {
        return openStudio(request->project);
    }
    const auto application = makeApplication(argc, argv, request->draws);
    setUpApplication();
    return execute(request->command, request->json);
}

} // namespace boxwright::cli
