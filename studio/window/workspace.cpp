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
namespace {

Notice reportOf(const QString& text, const std::vector<Problem>& problems) {
    if (problems.empty()) {
        return {.text = text};
    }
    return {Notice::Kind::Warning,
            text + ' ' + Workspace::tr("%Ln problem(s) found.", nullptr, static_cast<int>(problems.size())),
            problems};
}

} // namespace

Workspace::Workspace(const QString& path, QStatusBar& statusBar)
    : document_(path),
      rail_(new SideRail),
      imagesPage_(new ImagesPage(document_, images_)),
      labelPage_(new LabelPage(document_, images_)) {
    auto* reviewPage = new ReviewPage(document_, runs_);
    auto* pages = new QStackedWidget;
    const auto addPage = [&](QWidget* page, const QString& icon, const QString& title) {
        pages->addWidget(page);
        rail_->addPage(themedIcon(icon), title);
    };
    addPage(imagesPage_, "images", tr("Images"));
    addPage(labelPage_, "label", tr("Label"));
    addPage(new TrainPage(document_, runs_, training_), "train", tr("Train"));
    addPage(reviewPage, "review", tr("Review"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(rail_);
    row->addWidget(pages, 1);

    views_ = {new TaskStatus(document_.bulkTask()), new TaskStatus(exporting_),
              new TaskStatus(reviewPage->scoringTask()), new TrainingStatus(training_)};
    for (QWidget* status : std::as_const(views_)) {
        statusBar.addPermanentWidget(status);
    }
    views_.append(pages);

    connect(rail_, &SideRail::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(imagesPage_, &ImagesPage::imageOpened, this, &Workspace::label);
    connect(imagesPage_, &ImagesPage::addImagesRequested, this, &Workspace::addImages);
    connect(imagesPage_, &ImagesPage::importRequested, this, &Workspace::importFile);
    connect(reviewPage, &ReviewPage::fixRequested, this, &Workspace::label);
    connect(&document_, &Document::revisited, this, &Workspace::label);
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
        return Document::BulkResult{report.revision, reportOf(describe(report), report.problems)};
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
                document_.notify(reportOf(describe(*result.value), result.value->problems));
            } else if (result.status == JobStatus::Failed) {
                document_.notify({Notice::Kind::Error, result.error});
            }
        });
}

} // namespace boxwright
