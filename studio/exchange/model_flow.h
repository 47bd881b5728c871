#pragma once

#include "core/jobs/import/add_model_job.h"
#include "studio/document/run_watcher.h"

namespace boxwright {

/// Adds a model from a file to the open project, once the user has mapped its classes.
class ModelFlow : public QObject {
    Q_OBJECT

public:
    /// Dialogs belong to `window`.
    ModelFlow(Document& document, RunWatcher& runs, QWidget& window)
        : document_(document), runs_(runs), window_(window) {}

    void askForModel();
    void addModel(const QString& file);

    Task& task() { return checking_; }

private:
    void askForClasses(const QString& file, const ModelSpec& model);

    Document& document_;
    RunWatcher& runs_;
    QWidget& window_;
    Task checking_{Lane::Inference};
};

} // namespace boxwright
