#pragma once

#include "studio/document/image_list_model.h"
#include "studio/document/run_watcher.h"
#include "studio/train/training_session.h"

#include <QStatusBar>

namespace boxwright {

class ImagesPage;
class LabelPage;
class ReviewPage;
class SideRail;
class TrainPage;

/// An open project and its four pages.
class Workspace : public QWidget {
    Q_OBJECT

public:
    enum class Page { Images, Label, Train, Review };

    /// Throws when the project cannot be opened. Its jobs show in `statusBar` for as long as it lives.
    Workspace(const QString& path, QStatusBar& statusBar);
    ~Workspace() override;

    Document& document() { return document_; }
    void showPage(Page page);
    /// Starts a YOLOv1 run with the paper's grid, and shows its insides.
    void learnYolo();

    /// Images, label files or folders of either, as one undoable step.
    void importPaths(const QStringList& paths);
    /// These ask the user where.
    void addImages();
    void importFile();
    void importPredictions();
    void saveReport();
    void exportTo(const QString& format);

private:
    void label(ImageId id);

    Document document_;
    ImageListModel images_{document_};
    RunWatcher runs_{document_};
    TrainingSession training_{document_};
    Task exporting_{Lane::Files};
    SideRail* rail_;
    ImagesPage* imagesPage_;
    LabelPage* labelPage_;
    TrainPage* trainPage_;
    ReviewPage* reviewPage_;
    /// These use the members above, so they must go first.
    QList<QWidget*> views_;
};

} // namespace boxwright
