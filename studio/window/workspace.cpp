#include "studio/window/workspace.h"

#include "core/jobs/export_job.h"
#include "core/jobs/import_job.h"
#include "studio/images/images_page.h"
#include "studio/label/label_page.h"
#include "studio/review/review_page.h"
#include "studio/train/train_page.h"
#include "studio/window/status_line.h"
#include "widgets/controls/side_rail.h"
#include "widgets/theme/theme.h"

#include <QFileDialog>

namespace boxwright {

Workspace::Workspace(const QString& path, QStatusBar& statusBar)
    : document_(path),
      rail_(new SideRail),
      imagesPage_(new ImagesPage(document_, images_)),
      labelPage_(new LabelPage(document_, images_)),
      trainPage_(new TrainPage(document_, runs_, training_)),
      reviewPage_(new ReviewPage(document_, runs_)) {
    auto* pages = new QStackedWidget;
    const auto addPage = [&](QWidget* page, const QString& icon, const QString& title) {
        pages->addWidget(page);
        rail_->addPage(themedIcon(icon), title);
    };
    addPage(imagesPage_, "images", tr("Images"));
    addPage(labelPage_, "label", tr("Label"));
    addPage(trainPage_, "train", tr("Train"));
    addPage(reviewPage_, "review", tr("Review"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(rail_);
    row->addWidget(pages, 1);

    views_ = {new TaskStatus(document_.bulkTask()), new TaskStatus(exporting_)};
    for (Task* task : reviewPage_->tasks()) {
        views_.append(new TaskStatus(*task));
    }
    views_.append(new TrainingStatus(training_));
    for (QWidget* status : std::as_const(views_)) {
        statusBar.addPermanentWidget(status);
    }
    views_.append(pages);

    connect(rail_, &SideRail::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(imagesPage_, &ImagesPage::imageOpened, this, &Workspace::label);
    connect(imagesPage_, &ImagesPage::addImagesRequested, this, &Workspace::addImages);
    connect(imagesPage_, &ImagesPage::importRequested, this, &Workspace::importFile);
    connect(reviewPage_, &ReviewPage::fixRequested, this, &Workspace::label);
    connect(&document_, &Document::revisited, this, [this](ImageId id) {
        if (!reviewPage_->isVisible() || !reviewPage_->revisit(id)) {
            label(id);
        }
    });
}

Workspace::~Workspace() {
    qDeleteAll(views_);
}

void Workspace::showPage(Page page) {
    rail_->setCurrent(static_cast<int>(page));
}

void Workspace::label(ImageId id) {
    if (!images_.indexOf(id).isValid()) {
        imagesPage_->clearFilter();
    }
    labelPage_->open(id);
    showPage(Page::Label);
}

void Workspace::importPaths(const QStringList& paths) {
    document_.editInBulk(tr("Import"), [paths](const EditLock& lock, const Task::Context& context) {
        const ImportReport report =
            importInto(lock, readForImport({.paths = paths}, context.stop(), context.onProgress()),
                       context.stop(), context.onProgress());
        return Document::BulkResult{report.revision, Notice::reporting(describe(report), report.problems)};
    });
}

void Workspace::addImages() {
    if (const QString folder =
            QFileDialog::getExistingDirectory(this, tr("Add a folder of images, with any labels"));
        !folder.isEmpty()) {
        importPaths({folder});
    }
}

void Workspace::importFile() {
    const QStringList files = QFileDialog::getOpenFileNames(
        this, tr("Import labels"), {}, tr("COCO, YOLO or VOC (*.json *.yaml *.yml *.xml);;All files (*)"));
    if (!files.isEmpty()) {
        importPaths(files);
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

void Workspace::exportTo(const QString& format) {
    const QString folder =
        QFileDialog::getSaveFileName(this, tr("Export into a new folder"), document_.folder() + '-' + format,
                                     {}, nullptr, QFileDialog::DontConfirmOverwrite);
    if (folder.isEmpty()) {
        return;
    }
    if (exporting_.isRunning()) {
        document_.notify({Notice::Kind::Warning, tr("Wait until the running export has finished.")});
        return;
    }
    exporting_.start(
        [options = ExportOptions{document_.folder(), folder, format}](const Task::Context& context) {
            return exportLabels(options, context.stop(), context.onProgress());
        },
        [this](const JobResult<ExportReport>& result) {
            if (result.value) {
                document_.notify(Notice::reporting(describe(*result.value), result.value->problems));
            } else if (result.status == JobStatus::Failed) {
                document_.notify({Notice::Kind::Error, result.error});
            }
        });
}

} // namespace boxwright
