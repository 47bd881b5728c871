#include "studio/cli/review_arguments.h"

#include "studio/cli/commands.h"

namespace boxwright::cli {
namespace {

void addScoring(CLI::App& app, ReviewOptions& options) {
    app.add_option("--max-detections", options.cap, "The most that are scored for an image and class")
        ->capture_default_str()
        ->check(within(10, greatestCap));
    addDevice(app, options.device);
}

void addSplitToScore(CLI::App& app, Split& split) {
    addSplit(app, [&split](Split named) { split = named; }, "Default: val");
}

/// Returns the option for the run.
CLI::Option* addSubject(CLI::App& app, EvaluateOptions& options) {
    addProject(app, options.project);
    CLI::Option* run = addRun(app, "--run", options.run, "Default: the current model");
    addSplitToScore(app, options.split);
    app.add_option("--match-iou", options.iou, "The IoU that a hit needs, in the counts")
        ->capture_default_str()
        ->check(within(BreakdownMaker::leastIou, 1));
    addScoring(app, options);
    return run;
}

void addConfidence(CLI::App& app, EvaluateOptions& options) {
    app.add_option_function<double>(
           "--confidence", [&options](double value) { options.confidence = value; },
           "Count only boxes that score more (default: the model's own)")
        ->check(within(0, 1));
}

} // namespace

Command declareEval(CLI::App& app) {
    const auto options = std::make_shared<EvaluateOptions>();
    CLI::Option* run = addSubject(app, *options);
    addConfidence(app, *options);
    addText(app, "--predictions", options->predictionsFile, "Score a COCO results file instead")
        ->excludes(run);
    addText(app, "--save", options->saveFile, "Write the predictions as COCO results");
    return [=](Console& console) { return evalCommand(*options, console); };
}

Command declareAudit(CLI::App& app) {
    const auto options = std::make_shared<AuditOptions>();
    addProject(app, options->project);
    addRun(app, "--run", options->run, "Default: the current model");
    addSplit(
        app,
        [=](Split split) {
            options->split = split;
            options->allSplits = false;
        },
        "Default: all three");
    addScoring(app, *options);
    return [=](Console& console) { return auditCommand(*options, console); };
}

Command declareCompare(CLI::App& app) {
    const auto options = std::make_shared<CompareOptions>();
    addProject(app, options->project);
    addRun(app, "OLD", options->run, "The run to compare with")->required();
    addRun(app, "NEW", options->secondRun, "The run in question")->required();
    addSplitToScore(app, options->split);
    addScoring(app, *options);
    return [=](Console& console) { return compareCommand(*options, console); };
}

Command declareThreshold(CLI::App& app) {
    const auto request = std::make_shared<ThresholdRequest>();
    addSubject(app, *request);
    const auto addGoal = [&](const char* name, Goal::Kind kind, const char* help) {
        return app
            .add_option_function<double>(
                name, [=](double least) { request->goal = {kind, least}; }, help)
            ->check(within(0, 1));
    };
    CLI::Option* precision = addGoal("--precision", Goal::Kind::Precision,
                                     "The most recall at this precision (default: the best F1)");
    addGoal("--recall", Goal::Kind::Recall, "The most precision at this recall")->excludes(precision);
    app.add_flag("--per-class", request->perClass, "Give each class its own");
    app.add_flag("--save", request->save, "Write it into the model, for detect to use");
    return [=](Console& console) { return thresholdCommand(*request, console); };
}

Command declareReport(CLI::App& app) {
    const auto options = std::make_shared<ReportOptions>();
    addSubject(app, *options);
    addText(app, "FILE", options->file, "An .html file")->required();
    addConfidence(app, *options);
    return [=](Console& console) { return reportCommand(*options, console); };
}

Command declareImportPredictions(CLI::App& app) {
    const auto options = std::make_shared<ImportPredictionsOptions>();
    addProject(app, options->project);
    addText(app, "FILE", options->file, "COCO results for one split")->required();
    addSplitToScore(app, options->split);
    addText(app, "--name", options->name, "What to call the detector (default: the file's name)");
    return [=](Console& console) { return importPredictionsCommand(*options, console); };
}

} // namespace boxwright::cli
