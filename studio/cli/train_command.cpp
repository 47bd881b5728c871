#include "core/jobs/train/train_job.h"
#include "studio/cli/commands.h"

#include <QJsonObject>

namespace boxwright::cli {

ExitStatus trainCommand(const TrainOptions& options, Console& console) {
    const auto show = [&](const TrainProgress& progress) {
        // The plan covers the notes that come with it.
        for (const QString& note : progress.plan.isEmpty() ? progress.notes : QStringList{progress.plan}) {
            console.say(note);
        }
        console.say(progress.problems);
        console.showProgress(progress.fraction, describe(progress));
    };
    const TrainReport report = train(options, {.stop = console.stopToken(), .onProgress = show});

    QJsonObject losses;
    for (const auto& [name, value] : report.losses) {
        losses[QString::fromStdString(name)] = value;
    }
    const RunRecord& run = report.run;
    const bool stopped = run.status == RunStatus::Stopped;
    console.result(QJsonObject{{"run", static_cast<qint64>(run.id.value)},
                               {"model", run.model},
                               {"finished", !stopped},
                               {"epochs", run.epochs},
                               {"seconds", run.seconds},
                               {"device", QString::fromStdString(report.device.name())},
                               {"images_per_second", report.imagesPerSecond},
                               {"losses", losses},
                               {"map", toJson(run.map)},
                               {"map50", toJson(run.map50)},
                               {"weights", report.weights},
                               {"problems", toJson(report.problems)}},
                   describe(report) + '\n' + Text::tr("Model: %1").arg(report.weights));
    if (stopped) {
        console.say(Text::tr("To go on, train with --resume %1.").arg(run.id.value));
    }
    return stopped ? Interrupted : Done;
}

} // namespace boxwright::cli
