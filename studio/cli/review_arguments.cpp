#include "studio/cli/commands.h"
#include "studio/cli/subcommands.h"

namespace boxwright::cli {
namespace {

void addScoring(CLI::App& app, ReviewOptions& options) {
    app.add_option_function<int>(
           "--max-detections", [&options](int cap) { options.cap = cap; },
           Text::tr("The most that are scored for an image and class (default: 100, or more if the labels "
                    "need it)")
               .toStdString())
        ->check(within(minCap, maxCap));
    addDevice(app, options.device);
}

void addSplitToScore(CLI::App& app, Split& split) {
    addSplit(app, [&split](Split named) { split = named; }, Text::tr("Default: val").toStdString());
}

/// Returns the option for the run.
CLI::Option* addEvalSet(CLI::App& app, EvaluateOptions& options) {
    addProject(app, options.project);
    CLI::Option* run =
        addRun(app, "--run", options.run, Text::tr("Default: the current model").toStdString());
    addSplitToScore(app, options.split);
    app.add_option("--match-iou", options.iou,
                   Text::tr("The IoU that a hit needs, in the counts").toStdString())
        ->capture_default_str()
        ->check(within(BreakdownMaker::minIou, 1));
    addScoring(app, options);
    return run;
}

void addConfidence(CLI::App& app, EvaluateOptions& options) {
    app.add_option_function<double>(
           "--confidence", [&options](double value) { options.confidence = value; },
           Text::tr("Count only boxes that score more (default: the model's own)").toStdString())
        ->check(within(0, 1));
}

} // namespace

Command declareEval(CLI::App& app) {
    const auto options = std::make_shared<EvaluateOptions>();
    CLI::Option* run = addEvalSet(app, *options);
    addConfidence(app, *options);
    addText(app, "--predictions", options->predictionsFile,
            Text::tr("Score a COCO results file instead").toStdString())
        ->excludes(run);
    addText(app, "--save", options->saveFile,
            Text::tr("Write the predictions as COCO results").toStdString());
    addTighten(app, options->tighten);
    return [=](Console& console) { return evalCommand(*options, console); };
}

Command declareAudit(CLI::App& app) {
    const auto options = std::make_shared<AuditOptions>();
    addProject(app, options->project);
    addRun(app, "--run", options->run, Text::tr("Default: the current model").toStdString());
    addSplit(
        app,
        [=](Split split) {
            options->split = split;
            options->allSplits = false;
        },
        Text::tr("Default: all three").toStdString());
    addScoring(app, *options);
    return [=](Console& console) { return auditCommand(*options, console); };
}

Command declareCompare(CLI::App& app) {
    const auto options = std::make_shared<CompareOptions>();
    addProject(app, options->project);
    addRun(app, "OLD", options->run, Text::tr("The run to compare with").toStdString())->required();
    addRun(app, "NEW", options->secondRun, Text::tr("The run in question").toStdString())->required();
    addSplitToScore(app, options->split);
    addScoring(app, *options);
    return [=](Console& console) { return compareCommand(*options, console); };
}

Command declareThreshold(CLI::App& app) {
    const auto request = std::make_shared<ThresholdRequest>();
    addEvalSet(app, *request);
    const auto addGoal = [&](const char* name, Goal::Kind kind, const std::string& help) {
        return app.add_option_function<double>(
                      name, [=](double min) { request->goal = {kind, min}; }, help)
            ->check(within(0, 1));
    };
    CLI::Option* precision =
        addGoal("--precision", Goal::Kind::Precision,
                Text::tr("The most recall at this precision (default: the best F1)").toStdString());
    addGoal("--recall", Goal::Kind::Recall, Text::tr("The most precision at this recall").toStdString())
        ->excludes(precision);
    app.add_flag("--per-class", request->perClass, Text::tr("Give each class its own").toStdString());
    app.add_flag("--save", request->save,
                 Text::tr("Write it into the model, for detect to use").toStdString());
    return [=](Console& console) { return thresholdCommand(*request, console); };
}

Command declareReport(CLI::App& app) {
    const auto options = std::make_shared<ReportOptions>();
    addEvalSet(app, *options);
    addText(app, "FILE", options->file, Text::tr("An .html file").toStdString())->required();
    addConfidence(app, *options);
    return [=](Console& console) { return reportCommand(*options, console); };
}

Command declareImportPredictions(CLI::App& app) {
    const auto options = std::make_shared<ImportPredictionsOptions>();
    addProject(app, options->project);
    addText(app, "FILE", options->file, Text::tr("COCO results for one split").toStdString())->required();
    addSplitToScore(app, options->split);
    addText(app, "--name", options->name,
            Text::tr("What to call the detector (default: the file's name)").toStdString());
    return [=](Console& console) { return importPredictionsCommand(*options, console); };
}

} // namespace boxwright::cli
