#include "core/jobs/import/add_model_job.h"

#include "core/formats/common/layout.h"
#include "core/inference/open_model.h"
#include "core/jobs/backup_job.h"
#include "core/jobs/model_origin.h"
#include "core/jobs/run_models.h"
#include "core/project/changeset.h"
#include "core/project/run_store.h"

#include <QDir>

namespace boxwright {
namespace {

struct Adding {
    Q_DECLARE_TR_FUNCTIONS(AddModel)
};

std::vector<std::pair<QString, QString>> targetsOf(const ModelSpec& model, const AddModelOptions& options,
                                                   const std::vector<ClassRecord>& classes) {
    ClassRenames names = defaultClassNames(model, classes);
    for (const auto& [from, to] : options.classNames.asKeyValueRange()) {
        if (!names.contains(from)) {
            throw Failure(Adding::tr("The model has no class named “%1”.").arg(from));
        }
        names[from] = to;
    }
    std::vector<std::pair<QString, QString>> targets;
    QStringList own;
    for (const std::string& name : model.classNames) {
        own << QString::fromStdString(name);
        targets.emplace_back(own.back(), names.value(own.back()));
    }
    if (std::ranges::all_of(targets | std::views::values, &QString::isEmpty)) {
        constexpr int most = 20;
        throw Failure(Adding::tr("No class of %1 is a class of the project, so it would find nothing. Map at "
                                 "least one of these: %2.")
                          .arg(QDir::toNativeSeparators(options.file),
                               own.mid(0, most).join(", ") + (own.size() > most ? ", …" : "")));
    }
    return targets;
}

/// Adds the classes that the project lacks.
void fillClassTable(AddedModel& added, const Project& project, const std::function<const EditLock&()>& lock) {
    QHash<QString, ClassId> ids{{QString(), ClassId()}};
    for (const ClassRecord& record : project.classes()) {
        ids.insert(record.name, record.id);
    }
    std::optional<Changeset> changes;
    for (const QString& name : added.classes | std::views::values) {
        if (!ids.contains(name)) {
            ids[name] = (changes ? *changes : changes.emplace(project, lock())).addClass({.name = name});
        }
        added.run.classes.push_back(ids[name]);
    }
    added.revision = changes ? changes->commit() : Revision();
}

} // namespace

bool isModelName(const QString& path) {
    return formats::hasExtension(path, {"onnx", "safetensors", "pt", "pth"});
}

ModelSpec checkModel(const QString& file) {
    return openModel(toPath(file), Device())->spec();
}

ClassRenames defaultClassNames(const ModelSpec& model, const std::vector<ClassRecord>& classes) {
    QHash<QString, QString> known;
    for (const ClassRecord& record : classes) {
        known.insert(record.name.toCaseFolded(), record.name);
    }
    ClassRenames names;
    for (const std::string& text : model.classNames) {
        const QString name = QString::fromStdString(text);
        const bool isKept = classes.empty() || std::ranges::contains(classes, name, &ClassRecord::name);
        names.insert(name, isKept ? name.trimmed() : known.value(name.trimmed().toCaseFolded()));
    }
    return names;
}

AddedModel addModel(const AddModelOptions& options, const std::function<const EditLock&()>& lock) {
    const Project project = Project::open(options.project);
    RunList runs(project);
    const ModelHeader header = openModel(toPath(options.file), Device())->header();
    AddedModel added{.classes = targetsOf(header.spec, options, project.classes())};
    fillClassTable(added, project, lock);

    RunRecord& run = added.run;
    run.kind = RunKind::Added;
    run.revision = project.revision();
    run.parent = originOf(project, options.file);
    run.model = options.name.isEmpty() ? QFileInfo(options.file).completeBaseName() : options.name;
    run.options = optionsOfModel(header.spec);
    run.status = RunStatus::Finished;
    run.message = QDir::toNativeSeparators(QFileInfo(options.file).absoluteFilePath());
    const bool isFirst = !runs.current();
    const RunLock held = runs.add(run, [&](const RunFiles& files) {
        RunStore::openOrCreate(files).setConfidenceOrigin(ConfidenceOrigin::User);
        copyModel(toPath(options.file),
                  toPath(header.spec.family == onnxFamily ? files.onnx() : files.best()));
    });
    // As the best run, it stays current until one that is trained here scores better.
    if (isFirst) {
        runs.setBest(run.id);
    }
    if (options.pins && runs.current() != run.id) {
        runs.pin(run.id);
    }
    added.isCurrent = runs.current() == run.id;
    backUpAfterJob(project);
    return added;
}

QString describe(const AddedModel& added) {
    const auto leftOut = static_cast<int>(std::ranges::count(added.run.classes, ClassId()));
    QStringList sentences{Adding::tr("Run %1 is the model %2, with %Ln class(es).", nullptr,
                                     static_cast<int>(added.classes.size()) - leftOut)
                              .arg(QString::number(added.run.id.value), added.run.model)};
    if (leftOut > 0) {
        sentences << Adding::tr("Left out %Ln other class(es).", nullptr, leftOut);
    }
    sentences << (added.isCurrent ? Adding::tr("It is the current model.")
                                  : Adding::tr("Pin it to make it the current model."));
    return sentences.join(' ');
}

} // namespace boxwright
