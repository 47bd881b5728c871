#include "core/jobs/backup_job.h"

#include "core/jobs/class_mapping.h"
#include "core/jobs/import/add_model_job.h"
#include "core/jobs/job.h"
#include "core/jobs/run_models.h"
#include "core/project/changeset.h"
#include "core/project/run_store.h"

#include <QFileInfo>
#include <QTimeZone>

#include <ranges>

namespace boxwright {
namespace {

struct BackupJob {
    Q_DECLARE_TR_FUNCTIONS(BackupJob)
};

using ClassNames = std::vector<std::string>;

/// Whether each of a model's class indices means the same in these classes.
bool fits(const ClassNames& model, const std::vector<ClassRecord>& classes) {
    return std::ranges::equal(model, classes | std::views::take(model.size()), {}, {},
                              [](const ClassRecord& record) { return record.name.toStdString(); });
}

/// A revision that stands for the lost one that a model trained on, and is undone at once. It has the model's
/// classes. Any image outside val and test may have been finished and trained on, so there it trains, which
/// keeps it from ever scoring the model.
Revision standInRevision(const Project& project, const EditLock& lock, const ClassNames& names) {
    const std::vector<ClassRecord> classes = project.classes();
    std::vector<ImageRecord> unfinished = project.images();
    std::erase_if(unfinished, [](const ImageRecord& image) {
        return image.trains() || image.split.value_or(Split::Train) != Split::Train;
    });
    if (fits(names, classes) && unfinished.empty()) {
        return project.revision();
    }
    Changeset changes(project, lock);
    if (!fits(names, classes)) {
        std::map<QString, ClassId> added;
        for (const std::string& text : names) {
            const QString name = QString::fromStdString(text);
            added[name] = changes.addClass({.name = name});
        }
        for (const ClassRecord& record : classes) {
            added.contains(record.name) ? changes.mergeClass(record.id, added[record.name])
                                        : changes.removeClass(record.id);
        }
    }
    for (const ImageRecord& image : unfinished) {
        changes.setSplit(image.id, Split::Train);
        changes.setState(image.id, ImageState::Done);
    }
    const Revision standIn = changes.commit();
    Changeset undo(project, lock);
    undo.revert(standIn);
    undo.commit();
    return standIn;
}

/// Of a run whose curves can be read.
ValidationPoint lastValidationOf(const RunFiles& files) {
    const auto validations = runJob([&] { return RunStore::open(files).validations(); });
    return validations.value && !validations.value->empty() ? validations.value->back() : ValidationPoint();
}

QDateTime modelTimeOf(const RunFiles& files) {
    return QFileInfo(files.model()).lastModified(QTimeZone::UTC);
}

/// The class table of an added model is lost too, so its classes go by their names.
RunRecord recoveredOnnxRun(const Project& project, const ModelSpec& model) {
    RunRecord run{.kind = RunKind::Added, .revision = project.revision()};
    const std::vector<ClassRecord> classes = project.classes();
    const ClassRenames names = defaultClassNames(model, classes);
    for (const std::string& name : model.classNames) {
        const auto same = std::ranges::find(classes, names[QString::fromStdString(name)], &ClassRecord::name);
        run.classes.push_back(same == classes.end() ? ClassId() : same->id);
    }
    return run;
}

void recoverModels(const EditLock& lock) {
    const Project project = Project::open(lock.projectFolder());
    RunList runs(project);
    const std::vector<RunRecord> listed = runs.all();
    std::map<ClassNames, Revision> standIns;
    for (const RunId id : runFoldersIn(project.folder())) {
        const RunFiles files = runs.files(id);
        const std::optional<ModelSpec> model = runJob([&] { return specOf(files); }).value;
        if (!model) {
            continue;
        }
        const auto standIn = [&] {
            Revision& revision = standIns[model->classNames];
            return revision = revision ? revision : standInRevision(project, lock, model->classNames);
        };
        const auto known = std::ranges::find(listed, id, &RunRecord::id);
        if (known == listed.end()) {
            RunRecord run{.kind = RunKind::Recovered, .epochs = lastValidationOf(files).epoch};
            if (model->family == onnxFamily) {
                run = recoveredOnnxRun(project, *model);
            } else {
                run.revision = standIn();
                run.classes = idsOf(project.classes(run.revision));
            }
            run.id = id;
            run.created = modelTimeOf(files);
            run.model = QString::fromStdString(model->family);
            run.options = optionsOfModel(*model);
            run.status = RunStatus::Finished;
            runs.insert(run);
            if (run.trainedHere()) {
                runs.markHistoryLost(id, run.created);
            }
        } else if (known->isChain()) {
            // The rounds that it went on with become one.
            const std::vector<Round> rounds = runs.rounds(id);
            const std::int64_t knownSteps = rounds.empty() ? 0 : rounds.back().step;
            const ValidationPoint last = lastValidationOf(files);
            if (last.step > knownSteps || !fits(model->classNames, project.classes(known->revision))) {
                RunRecord chain = *known;
                chain.revision = standIn();
                chain.classes = idsOf(project.classes(chain.revision));
                runs.markHistoryLost(id, modelTimeOf(files));
                chain.epochs = std::max(chain.epochs, last.epoch);
                chain.map = chain.map50 = std::nullopt;
                runs.addRound(chain,
                              {.step = std::max(last.step, knownSteps + 1), .revision = chain.revision});
            }
        }
    }
}

} // namespace

std::vector<Problem> backUpAfterJob(const Project& project) {
    if (const std::optional<QString> failure = attempt([&] { backUp(project); })) {
        return {{.file = project.folder(),
                 .message = BackupJob::tr("No backup could be made. %1").arg(*failure)}};
    }
    return {};
}

void restoreKeepingModels(const EditLock& lock, const Backup& backup) {
    restore(lock, backup);
    recoverModels(lock);
}

} // namespace boxwright
