#pragma once

#include "core/base/model_spec.h"
#include "core/jobs/job.h"
#include "core/project/class_mappings.h"
#include "core/project/edit_lock.h"
#include "core/project/run_list.h"

namespace boxwright {

struct AddModelOptions {
    QString project;
    /// A Boxwright model or an ONNX detector.
    QString file;
    /// The file's name by default.
    QString name;
    /// For classes of the model, a name in the project, or an empty one to leave them out. The others go by
    /// defaultClassNames().
    ClassRenames classNames;
    /// Makes it the current model. It becomes that anyway in a project that has none.
    bool pins = false;
};

struct AddedModel {
    RunRecord run;
    /// Each of the model's classes, with its name in the project or an empty one.
    std::vector<std::pair<QString, QString>> classes;
    bool isCurrent = false;
    /// Of the classes that it added to the project, if any.
    Revision revision;
};

/// Whether the name is that of a model file, in a format that we read or explain.
bool isModelName(const QString& path);

/// Opens and runs the model, to know that it works. Throws when it does not.
ModelSpec checkModel(const QString& file);

/// A class goes to the project's class of its name, in any case, and is left out if there is none. A project
/// without classes takes them all.
ClassRenames defaultClassNames(const ModelSpec& model, const std::vector<ClassRecord>& classes);

/// Copies the model into a new run. `lock` is called only if the project needs new classes.
AddedModel addModel(const AddModelOptions& options, const std::function<const EditLock&()>& lock);

QString describe(const AddedModel& added);

} // namespace boxwright
