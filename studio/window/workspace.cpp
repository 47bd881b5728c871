#include "studio/window/workspace.h"

#include "core/jobs/segment/segmenter_file.h"
#include "studio/detect/detect_page.h"
#include "studio/images/images_page.h"
#include "studio/label/label_page.h"
#include "studio/review/review_page.h"
#include "studio/train/train_page.h"
#include "studio/window/recent_projects.h"
#include "studio/window/status_line.h"
#include "widgets/controls/side_rail.h"
#include "widgets/theme/theme.h"

#include <QFileDialog>

namespace boxwright {

Workspace::Workspace(const QString& path, QStatusBar& statusBar)
    : document_(path, notices_),
      rail_(new SideRail),
      imagesPage_(new ImagesPage(document_, images_, assistant_, runs_)),
      labelPage_(new LabelPage(document_, images_, assistant_, learner_, segmenter_)),
      trainPage_(new TrainPage(document_, runs_, training_)),
      reviewPage_(new ReviewPage(document_, runs_)),
      detectPage_(new DetectPage(document_, runs_)) {
    auto* pages = new QStackedWidget;
    const auto addPage = [&](QWidget* page, const QString& icon, const QString& title) {
        pages->addWidget(page);
        rail_->addPage(themedIcon(icon), title);
    };
    addPage(imagesPage_, "images", tr("Images"));
    addPage(labelPage_, "label", tr("Label"));
    addPage(trainPage_, "train", tr("Train"));
    addPage(reviewPage_, "review", tr("Review"));
    addPage(detectPage_, "detect", tr("Detect"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(rail_);
    row->addWidget(pages, 1);

    std::vector tasks{&document_.bulkTask(), &document_.surveyTask(), &imports_.task(),
                      &models_.task(),       &assistant_.sweepTask(), &learner_.task(),
                      &segmenter_.loadTask()};
    tasks.append_range(exports_.tasks());
    tasks.append_range(reviewPage_->tasks());
    tasks.append_range(detectPage_->tasks());
    for (Task* task : tasks) {
        views_.append(new TaskStatus(*task));
    }
    views_.append(new TrainingStatus(training_));
    for (QWidget* status : std::as_const(views_)) {
        statusBar.addPermanentWidget(status);
    }
    views_.append(pages);

    connect(rail_, &SideRail::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(imagesPage_, &ImagesPage::imageOpened, this, &Workspace::label);
    connect(imagesPage_, &ImagesPage::addImagesRequested, &imports_, &ImportFlow::addImages);
    connect(imagesPage_, &ImagesPage::importRequested, &imports_, &ImportFlow::importFiles);
    connect(detectPage_, &DetectPage::exportRequested, &exports_, &ExportFlow::exportModel);
    connect(reviewPage_, &ReviewPage::fixRequested, this, [this](ImageId id) { label(id); });
    connect(trainPage_, &TrainPage::optionsChanged, this, [this](TrainOptions options) {
        options.budget = defaultRound;
        learner_.setOptions(options);
        assistant_.setDevice(options.device);
        segmenter_.setDevice(options.device);
    });
    // Queued, because a chain has ended only if no round follows at once.
    connect(
        &learner_.task(), &Task::runningChanged, this,
        [this] {
            if (!learner_.task().isRunning()) {
                backups_.backUpSoon();
            }
        },
        Qt::QueuedConnection);
    connect(&assistant_, &Assistant::rankingsChanged, this, &Workspace::followRankings);
    connect(&document_, &Document::singledOut, this, [this](const ImageFilter::Shortlist& shortlist) {
        images_.setFilter({.shortlist = shortlist});
        imagesPage_->showGrid();
        showPage(Page::Images);
    });
    connect(&document_, &Document::revisited, this, [this](ImageId id) {
        if (!reviewPage_->isVisible() || !reviewPage_->revisit(id)) {
            label(id);
        }
    });
    returnToBookmark();
}

Workspace::~Workspace() {
    qDeleteAll(views_);
}

void Workspace::leaveBookmark() const {
    saveBookmark(document_.folder(),
                 {rail_->current(), labelPage_->lastImage(), learner_.isOn(), labelPage_->clicks()});
}

void Workspace::returnToBookmark() {
    const Bookmark place = bookmarkIn(document_.folder());
    labelPage_->startAt(place.image);
    rail_->setCurrent(place.page);
    learner_.setOn(place.learns && document_.readOnlyReason().isEmpty());
    // Opening a project must not start a download.
    labelPage_->setClicks(place.clicks && !segmenterFile().isEmpty());
}

void Workspace::showPage(Page page) {
    rail_->setCurrent(static_cast<int>(page));
}

void Workspace::label(ImageId id, LabelId selected) {
    if (!images_.indexOf(id).isValid()) {
        images_.setFilter({});
    }
    labelPage_->open(id, selected);
    showPage(Page::Label);
}

/// The list must not change under the user's hands.
void Workspace::followRankings() {
    if (labelPage_->isVisible()) {
        images_.followRankings(labelPage_->row() + 1);
    } else if (!imagesPage_->hasSelection()) {
        images_.followRankings(0);
    }
}

void Workspace::takeDropped(const QStringList& paths) {
    if (paths.size() == 1 && isModelName(paths.front())) {
        models_.addModel(paths.front());
    } else if (detectPage_->isVisible()) {
        detectPage_->detectIn(paths);
    } else {
        imports_.importPaths(paths);
    }
}

void Workspace::importPredictions() {
    showPage(Page::Review);
    if (const QString file = QFileDialog::getOpenFileName(
            this, tr("Import predictions for the split that Review shows"), {}, tr("COCO results (*.json)"));
        !file.isEmpty()) {
        reviewPage_->importPredictions(file);
    }
}

void Workspace::saveReport() {
    showPage(Page::Review);
    QFileDialog dialog(this, tr("Save a report"), document_.folder() + "-report.html",
                       tr("Web page (*.html)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("html");
    if (dialog.exec() == QDialog::Accepted) {
        reviewPage_->writeReport(dialog.selectedFiles().front());
    }
}

void Workspace::learnYolo() {
    showPage(Page::Train);
    trainPage_->learnYolo();
}

} // namespace boxwright
