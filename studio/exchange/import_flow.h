#pragma once

#include "core/jobs/import/import_job.h"
#include "studio/document/document.h"

#include <QWidget>

namespace boxwright {

/// The ways that images and labels come into the open project. Each is one undoable step.
class ImportFlow : public QObject {
    Q_OBJECT

public:
    /// Dialogs belong to `window`.
    ImportFlow(Document& document, QWidget& window) : document_(document), window_(window) {}

    /// Whatever an import takes. For videos it asks which frames, and for labels it shows a preview first.
    void importPaths(const QStringList& paths, std::optional<StoredSuggestion::Origin> asSuggestions = {});
    void rescanFolders();
    /// These ask the user where.
    void addImages();
    void addVideos();
    void importFiles() { importPaths(askForLabelFiles(tr("Import labels"))); }
    void importSuggestions() {
        importPaths(askForLabelFiles(tr("Import as suggestions")), StoredSuggestion::Origin::Imported);
    }
    void mergeProject();
    void relinkImages();

    Task& task() { return reading_; }

private:
    QStringList askForLabelFiles(const QString& title);
    void preview(const std::shared_ptr<ImportSources>& sources);
    void commit(const std::shared_ptr<ImportSources>& sources);

    Document& document_;
    QWidget& window_;
    Task reading_{Lane::Files};
    std::unique_ptr<QWidget> dialog_;
};

} // namespace boxwright
