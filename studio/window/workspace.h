#pragma once

#include "studio/assist/learner.h"
#include "studio/document/backup_timer.h"
#include "studio/exchange/export_flow.h"
#include "studio/exchange/import_flow.h"
#include "studio/exchange/model_flow.h"
#include "studio/images/image_list_model.h"

#include <QStatusBar>

namespace boxwright {

class DetectPage;
class ImagesPage;
class LabelPage;
class ReviewPage;
class SideRail;
class TrainPage;

/// An open project and its pages.
class Workspace : public QWidget {
    Q_OBJECT

public:
    enum class Page { Images, Label, Train, Review, Detect };

    /// Throws when the project cannot be opened. Its jobs show in `statusBar` for as long as it lives.
    Workspace(const QString& path, QStatusBar& statusBar);
    ~Workspace() override;

    Document& document() { return document_; }
    ImageListModel& images() { return images_; }
    Assistant& assistant() { return assistant_; }
    Learner& learner() { return learner_; }
    SegmenterSession& segmenter() { return segmenter_; }
    const TrainingSession& training() const { return training_; }
    void showPage(Page page);
    /// The page, the image and the Label page's switches, for the next time.
    void leaveBookmark() const;
    /// Starts a YOLOv1 run with the paper's grid, and shows its insides.
    void learnYolo();

    ImportFlow& imports() { return imports_; }
    ExportFlow& exports() { return exports_; }
    ModelFlow& models() { return models_; }
    /// A model is added. The Detect page looks at other files, and any other page imports them.
    void takeDropped(const QStringList& paths);
    /// These ask the user where.
    void importPredictions();
    void saveReport();

private:
    void label(ImageId id, LabelId selected = {});
    void followRankings();
    void returnToBookmark();

    Notices notices_;
    Document document_;
    BackupTimer backups_{document_};
    RunWatcher runs_{document_};
    SegmenterSession segmenter_{document_};
    Assistant assistant_{document_, runs_, segmenter_};
    ImageListModel images_{document_, assistant_};
    TrainingSession training_{document_};
    Learner learner_{document_, training_};
    ImportFlow imports_{document_, *this};
    ExportFlow exports_{document_, *this};
    ModelFlow models_{document_, runs_, *this};
    SideRail* rail_;
    ImagesPage* imagesPage_;
    LabelPage* labelPage_;
    TrainPage* trainPage_;
    ReviewPage* reviewPage_;
    DetectPage* detectPage_;
    /// These use the members above, so they must go first.
    QList<QWidget*> views_;
};

} // namespace boxwright
