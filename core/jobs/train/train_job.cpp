#include "core/jobs/train/train_job.h"

#include "core/hub/hub.h"
#include "core/jobs/backup_job.h"
#include "core/jobs/data/survey_job.h"
#include "core/jobs/review/best_run.h"
#include "core/jobs/train/plan_summary.h"
#include "core/jobs/train/run_recorder.h"

#include <QFileInfo>
#include <QScopeGuard>

namespace boxwright {
namespace {

struct Train {
    Q_DECLARE_TR_FUNCTIONS(Train)
};

TrainOptions optionsToResume(const RunRecord& record, const RunFiles& files, const TrainOptions& given) {
    if (record.isImported()) {
        throw Failure(
            Train::tr("Run %1 holds imported predictions, so it cannot train.").arg(record.id.value));
    }
    if (record.isChain()) {
        throw Failure(
            Train::tr("Run %1 learns in rounds while you label, so it cannot be resumed. A new run can "
                      "start from its model.")
                .arg(record.id.value));
    }
    if (record.kind == RunKind::Added) {
        throw Failure(Train::tr("Run %1 is a model that was trained elsewhere, so it cannot be resumed.")
                          .arg(record.id.value));
    }
    if (record.kind == RunKind::Recovered) {
        throw Failure(
            Train::tr("The options and labels of run %1 were lost, so it cannot be resumed. A new run "
                      "can start from its model.")
                .arg(record.id.value));
    }
    if (record.epochs > 0 && !QFileInfo::exists(files.last())) {
        throw Failure(
            Train::tr(
                "Run %1 cannot go on: its checkpoint %2 does not exist. A new run can start from its model.")
                .arg(QString::number(record.id.value), files.last()));
    }
    TrainOptions options = trainOptionsFrom(record.options);
    options.project = given.project;
    options.device = given.device;
    options.precision = given.precision ? given.precision : options.precision;
    options.resume = given.resume;
    if (given.budget) {
        options.budget = given.budget;
    }
    const Budget budget = options.budget.value_or(Budget{});
    const double spent = budget.unit == Budget::Unit::Epochs ? record.epochs : record.seconds / 60;
    if (spent >= budget.amount && (given.budget || record.status == RunStatus::Finished)) {
        throw Failure(
            Train::tr("Run %1 has already trained for %2 epochs in %3. To extend it, give a larger total of "
                      "epochs or minutes.")
                .arg(QString::number(record.id.value), decimals(record.epochs, 1),
                     clockTime(record.seconds)));
    }
    return options;
}

OnProgress reportingAs(TrainProgress::Stage stage, const TrainControl& control) {
    return [stage, &control](const Progress& progress) {
        control.onProgress(
            {.stage = stage, .fraction = static_cast<double>(progress.done) / std::max(1, progress.total)});
    };
}

} // namespace

QString describeStatus(const RunRecord& run) {
    const std::array byKind{describe(run.status), Train::tr("%Ln round(s)", nullptr, run.roundCount),
                            Train::tr("imported"), Train::tr("added"), Train::tr("recovered")};
    const QString& status = byKind.at(std::to_underlying(run.kind));
    return run.damaged ? Train::tr("%1, run.sqlite damaged").arg(status) : status;
}

QString describe(const TrainProgress& progress) {
    switch (progress.stage) {
    case TrainProgress::Stage::Surveying:
        return Train::tr("Reading image files…");
    case TrainProgress::Stage::Downloading:
        return Train::tr("Downloading the pretrained weights…");
    case TrainProgress::Stage::Starting:
        return Train::tr("Starting…");
    case TrainProgress::Stage::Scoring:
        return Train::tr("Scoring…");
    case TrainProgress::Stage::Paused:
        return Train::tr("Paused at epoch %1").arg(decimals(progress.epoch, 1));
    case TrainProgress::Stage::Training:
        break;
    }
    return Train::tr("Epoch %1 · loss %2 · mAP50 %3 · %4 images/s · %5 left")
        .arg(decimals(progress.epoch, 1), scoreText(progress.loss), scoreText(progress.map50),
             decimals(progress.imagesPerSecond, progress.imagesPerSecond < 10 ? 1 : 0),
             clockTime(progress.secondsLeft));
}

QString describe(const TrainReport& report) {
    const RunRecord& run = report.run;
    const QString text = (run.status == RunStatus::Finished
                              ? Train::tr("Run %1 finished after %2 epochs in %3: val mAP %4, mAP50 %5.")
                              : Train::tr("Run %1 stopped after %2 epochs in %3: val mAP %4, mAP50 %5."))
                             .arg(QString::number(run.id.value), decimals(run.epochs, 1),
                                  clockTime(run.seconds), scoreText(run.map), scoreText(run.map50));
    QStringList sentences = QStringList(text) + report.notes;
    if (report.current != run.id) {
        sentences << Train::tr(
                         "Run %1 stays the current model: it is pinned, or the new run did not score better "
                         "on today's labels.")
                         .arg(report.current.value);
    }
    return sentences.join(' ');
}

TrainReport train(const TrainOptions& options, const TrainControl& control) {
    const Project project = Project::open(options.project);
    RunList runs(project);
    RunRecord record = options.resume ? runs.get(options.resume) : RunRecord();
    RunLock lock = options.resume ? runs.lock(options.resume) : nullptr;
    const auto fetch = [&](const QString& modelId) {
        return hub::fetchWeights(modelId, control.stop,
                                 forHub(reportingAs(TrainProgress::Stage::Downloading, control)));
    };
    const TrainOptions asked =
        options.resume ? optionsToResume(record, runs.files(record.id), options) : options;
    // Finds the val images that are copies of training images.
    surveyLabelledFiles(project, control.stop, reportingAs(TrainProgress::Stage::Surveying, control));
    const TrainingPlan plan = planTraining(project, asked, fetch);

    record.revision = plan.revision;
    record.classes = plan.train.classIds();
    record.parent = options.resume ? record.parent : plan.start.parent;
    record.model = plan.options.model;
    record.options = toJson(plan.options);
    record.status = RunStatus::Running;
    record.message = describe(plan.device);
    if (options.resume) {
        runs.update(record);
    } else {
        lock = runs.add(record);
    }

    TrainReport report{.weights = runs.files(record.id).best(), .device = plan.device};
    TrainControl collecting = control;
    collecting.onProgress = [&](const TrainProgress& progress) {
        report.problems.insert(report.problems.end(), progress.problems.begin(), progress.problems.end());
        control.onProgress(progress);
    };
    const auto release = qScopeGuard(releaseFreedMemory);
    try {
        TrainProgress opening{.run = record.id};
        opening.plan = Train::tr("Run %1:").arg(record.id.value) + '\n' + describe(summarize(plan, asked));
        if (!plan.start.fallbackReason.isEmpty()) {
            opening.notes.append(Train::tr("%1 So it starts from scratch.").arg(plan.start.fallbackReason));
        }
        control.onProgress(opening);
        Trainer trainer(plan.model, plan.device, plan.options.seed);
        RunRecorder recorder(plan, trainer, runs, record, control.stop);
        TrainingLoop loop(plan, trainer, recorder.setup(), recorder, collecting);
        record.status = loop.run() ? RunStatus::Finished : RunStatus::Stopped;
        recorder.finish();
        report.imagesPerSecond = loop.imagesPerSecond();
        loop.report(TrainProgress::Stage::Scoring);
    } catch (...) {
        record.status = RunStatus::Failed;
        record.message = describeCurrentException();
        // A full disk can fail this write too. The run then shows as interrupted, and the first error stands.
        attempt([&] {
            runs.update(record);
            backUp(project);
        });
        throw;
    }

    report.notes = scoreAndPromote(project, record, options.device, control.stop);
    runs.update(record);
    for (const Problem& problem : backUpAfterJob(project)) {
        report.notes << problem.message;
    }

    if (const auto losses = RunStore::open(runs.files(record.id)).losses(); !losses.empty()) {
        for (const std::string& name : familyNamed(plan.model.spec.family).components) {
            report.losses.emplace_back(name, losses.back().components.at(report.losses.size()));
        }
    }
    report.run = record;
    report.current = runs.current();
    return report;
}

} // namespace boxwright
