#include "core/jobs/data/rescan_job.h"
#include "core/jobs/train/train_job.h"
#include "core/project/backups.h"
#include "core/project/run_store.h"
#include "studio/cli/commands.h"

#include <QDir>
#include <QJsonObject>
#include <QScopeGuard>

namespace boxwright::cli {
namespace {

ExitStatus printImport(const ImportReport& report, Console& console) {
    QJsonArray conflicts;
    for (const auto& [image, path] : report.conflicts) {
        conflicts.append(path);
    }
    const ImportCounts& counts = report.counts;
    QString summary = describe(report);
    if (counts.presumedEmpty > 0) {
        summary += '\n' + Text::tr("If the images without a label file show no objects, import again with "
                                   "--confirm-empty, so that they train and score as background.");
    }
    console.say(report.problems);
    console.result(
        QJsonObject{{"images", report.images},
                    {"boxes", report.boxes},
                    {"suggestions", report.suggestions},
                    {"labelled", counts.labelled},
                    {"empty", counts.empty},
                    {"in_progress", counts.inProgress},
                    {"unlabelled", counts.unlabelled},
                    {"without_label_file", counts.presumedEmpty},
                    {"splits", QJsonObject{{"read", counts.splitsRead}, {"made", counts.splitsMade}}},
                    {"files", QJsonObject{{"used", counts.files.used},
                                          {"irrelevant", counts.files.irrelevant},
                                          {"reported", counts.files.reported}}},
                    {"unread", counts.files.reported},
                    {"skipped_pages", counts.skippedPages},
                    {"known", report.known},
                    {"replaced", report.replaced},
                    {"relinked", report.relinked},
                    {"outlines", report.outlines},
                    {"updated", report.updated},
                    {"still_frames", report.stillFrames},
                    {"conflicts", conflicts},
                    {"problems", toJson(report.problems)}},
        summary);
    return Done;
}

void backUpBeforeEditing(const EditLock& lock, Console& console) {
    if (const auto failure = attempt([&] { backUp(Project::open(lock.projectFolder())); })) {
        console.say(Text::tr("No backup could be made. %1").arg(*failure));
    }
}

QString statusName(const RunRecord& run) {
    constexpr std::array names{"running", "finished", "stopped", "failed", "interrupted"};
    return run.isImported() ? "imported" : names.at(std::to_underlying(run.status));
}

QString kindName(RunKind kind) {
    constexpr std::array names{"trained", "chain", "imported", "added", "recovered"};
    return names.at(std::to_underlying(kind));
}

QJsonArray listRuns(const Project& project, QStringList& lines) {
    const RunList runs(project);
    const RunId current = runs.current();
    QJsonArray list;
    for (RunRecord& run : runs.all()) {
        run.damaged = RunStore::isDamaged(runs.files(run.id));
        const QString model = runs.hasModel(run.id) ? runs.files(run.id).model() : QString();
        list.append(QJsonObject{{"run", toJson(run.id)},
                                {"model", run.model},
                                {"kind", kindName(run.kind)},
                                {"status", statusName(run)},
                                {"rounds", run.roundCount},
                                {"damaged", run.damaged},
                                {"current", run.id == current},
                                {"epochs", run.epochs},
                                {"seconds", run.seconds},
                                {"map", toJson(run.map)},
                                {"map50", toJson(run.map50)},
                                {"options", run.options},
                                {"weights", model.isEmpty() ? QJsonValue() : model}});
        const QString line = Text::tr("Run %1: %2, %3, %4 epochs, mAP %5, mAP50 %6")
                                 .arg(QString::number(run.id.value), run.model, describeStatus(run),
                                      decimals(run.epochs, 1), scoreText(run.map), scoreText(run.map50));
        lines.append(run.id == current ? Text::tr("%1 (current model)").arg(line) : line);
    }
    return list;
}

} // namespace

ExitStatus sampleCommand(const SampleProjectOptions& options, Console& console) {
    return printImport(makeSampleProject(options, console.stopToken(), console.onProgress()), console);
}

ExitStatus importCommand(const QString& projectPath, ImportOptions options, Console& console) {
    const auto lockProject = [&] {
        return std::make_unique<EditLock>(
            (Project::exists(projectPath) ? Project::open(projectPath) : Project::create(projectPath))
                .folder());
    };
    // A project that cannot be edited is refused before the reading, and none is made for what cannot be
    // read.
    std::unique_ptr<EditLock> lock = Project::exists(projectPath) ? lockProject() : nullptr;
    options.project = lock ? lock->projectFolder() : projectPath;
    // Unpacking makes the folder, which goes again if that was all.
    const auto tidyUp = qScopeGuard([&, isNew = !QFileInfo::exists(projectPath)] {
        if (isNew) {
            QDir().rmdir(projectPath);
        }
    });
    ImportSources sources = readForImport(options, console.stopToken(), console.onProgress());
    if (!lock) {
        lock = lockProject();
    }
    backUpBeforeEditing(*lock, console);
    return printImport(importInto(*lock, std::move(sources), console.stopToken(), console.onProgress()),
                       console);
}

ExitStatus rescanCommand(const QString& projectPath, const QString& movedTo, Console& console) {
    const EditLock lock(Project::open(projectPath).folder());
    backUpBeforeEditing(lock, console);
    const RescanReport report = movedTo.isEmpty()
                                    ? rescan(lock, console.stopToken(), console.onProgress())
                                    : relink(lock, movedTo, console.stopToken(), console.onProgress());
    console.say(report.problems);
    console.result(QJsonObject{{"added", report.added},
                               {"relinked", report.relinked},
                               {"missing", report.missing},
                               {"changed", report.changed},
                               {"problems", toJson(report.problems)}},
                   describe(report));
    return Done;
}

ExitStatus infoCommand(const QString& projectPath, Console& console) {
    const Project project = Project::open(projectPath);
    const std::vector<ImageRecord> images = project.images();
    QStringList lines;

    QJsonObject splits;
    for (const Split split : allSplits) {
        const int count = static_cast<int>(std::ranges::count(images, split, &ImageRecord::split));
        splits[QString::fromUtf8(splitName(split))] = count;
        lines.append(Text::tr("Split %1: %Ln image(s)", nullptr, count).arg(splitName(split)));
    }
    const int unsplit =
        static_cast<int>(std::ranges::count(images, std::optional<Split>(), &ImageRecord::split));
    if (unsplit > 0) {
        lines.append(Text::tr("No split until done: %Ln image(s)", nullptr, unsplit));
    }
    QJsonObject states;
    for (const auto& [state, key] :
         {std::pair(ImageState::Unlabelled, "unlabelled"), std::pair(ImageState::InProgress, "in_progress"),
          std::pair(ImageState::Done, "done")}) {
        const int count = static_cast<int>(std::ranges::count(images, state, &ImageRecord::state));
        states[key] = count;
        lines.append(Text::tr("%1: %Ln image(s)", nullptr, count).arg(describe(state)));
    }
    QJsonObject classes;
    int boxes = 0;
    std::map<ClassId, int> counts = project.labelCounts();
    for (const ClassRecord& record : project.classes()) {
        classes[record.name] = counts[record.id];
        boxes += counts[record.id];
        lines.append(Text::tr("Class %1: %Ln box(es)", nullptr, counts[record.id]).arg(record.name));
    }
    const QJsonArray runs = listRuns(project, lines);

    const int imageCount = static_cast<int>(images.size());
    lines.prepend(QDir::toNativeSeparators(project.folder()) + ": " + imagesAndBoxes(imageCount, boxes));
    console.result(QJsonObject{{"images", imageCount},
                               {"boxes", boxes},
                               {"classes", classes},
                               {"splits", splits},
                               {"without_split", unsplit},
                               {"states", states},
                               {"runs", runs}},
                   lines.join('\n'));
    return Done;
}

ExitStatus exportCommand(const ExportOptions& options, Console& console) {
    const ExportReport report = exportLabels(options, console.stopToken(), console.onProgress());
    console.say(report.problems);
    console.result(QJsonObject{{"images", report.images},
                               {"boxes", report.boxes},
                               {"unfinished", report.unfinished},
                               {"problems", toJson(report.problems)}},
                   describe(report));
    return Done;
}

} // namespace boxwright::cli
