#include "studio/detect/detect_page.h"

#include "core/formats/common/file_search.h"
#include "core/jobs/detect/picture_reader.h"
#include "studio/detect/model_chooser.h"
#include "studio/detect/result_browser.h"
#include "studio/detect/results_panel.h"
#include "studio/document/label_overlays.h"
#include "studio/document/project_pictures.h"
#include "widgets/canvas/canvas_bar.h"
#include "widgets/controls/empty_state.h"
#include "widgets/controls/page_layout.h"
#include "widgets/grid/thumbnail_grid.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/theme.h"

#include <QFileDialog>

#include <ranges>

namespace boxwright {

DetectPage::DetectPage(Document& document, const RunWatcher& runs)
    : document_(document),
      model_(new ModelChooser(runs, document.folder())),
      export_(new QPushButton(themedIcon("export"), tr("Export this model…"))),
      files_(primaryButton(tr("Files…"), "images")),
      folder_(new QPushButton(themedIcon("folder"), tr("Folder…"))),
      stop_(new QPushButton(themedIcon("stop"), tr("Stop"))),
      browser_(new ResultBrowser(document, session_)),
      summary_(hintLabel()),
      empty_(new EmptyState("detect", {}, {})),
      canvas_(new Canvas),
      bar_(new CanvasBar(*canvas_, browser_->grid())),
      results_(new ResultsPanel(session_, document.folder() + "-detections")) {
    canvas_->setObjectName("detectCanvas");
    auto* viewer = new QWidget;
    QVBoxLayout* column = panelLayout(viewer);
    column->addWidget(bar_);
    column->addWidget(canvas_, 1);
    centre_->addWidget(empty_);
    centre_->addWidget(viewer);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(threeColumns("detect", makeLeftPanel(), 300, centre_, results_, 250));

    connect(files_, &QPushButton::clicked, this, &DetectPage::askForFiles);
    connect(folder_, &QPushButton::clicked, this, &DetectPage::askForFolder);
    connect(stop_, &QPushButton::clicked, &session_.searching(), &Task::stop);
    connect(export_, &QPushButton::clicked, this, [this] { Q_EMIT exportRequested(model_->run()); });
    connect(model_, &ModelChooser::chosen, this, [this] {
        updateControls();
        detectIn(inputs_);
    });
    connect(&runs, &RunWatcher::changed, this, &DetectPage::updateControls);
    connect(&session_.searching(), &Task::runningChanged, this, &DetectPage::updateControls);
    connect(&session_, &DetectSession::changed, this, &DetectPage::updateControls);
    connect(&session_, &DetectSession::changed, this, &DetectPage::showBoxes);
    connect(&session_, &DetectSession::modelReset, this, [this] {
        shown_ = -1;
        loading_.stop();
        pictures_ = std::make_shared<PictureReader>();
        canvas_->setImage({}, {});
    });
    connect(browser_, &ResultBrowser::currentChanged, this, &DetectPage::loadCurrent);
    updateControls();
}

QWidget* DetectPage::makeLeftPanel() {
    export_->setToolTip(tr("As ONNX for other runtimes, or as a Boxwright model"));
    files_->setToolTip(tr("Look for objects in images or videos"));
    folder_->setToolTip(tr("Look for objects in all images and videos under a folder"));
    stop_->setToolTip(tr("What was found so far stays"));
    summary_->setObjectName("detectSummary");
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {files_, folder_, stop_}) {
        buttons->addWidget(button);
    }
    auto* panel = new QWidget;
    QVBoxLayout* column = panelLayout(panel);
    column->addWidget(headingLabel(tr("Model")));
    column->addWidget(model_);
    column->addWidget(export_);
    column->addSpacing(8);
    column->addWidget(headingLabel(tr("Detect in")));
    column->addLayout(buttons);
    column->addWidget(browser_, 1);
    column->addWidget(summary_);
    return panel;
}

void DetectPage::detectIn(const QStringList& paths) {
    inputs_ = paths;
    if (paths.isEmpty()) {
        return;
    }
    if (model_->file().isEmpty()) {
        document_.notices().post(
            {Notice::Kind::Warning, tr("Train a model first, or choose a model's file.")});
    } else {
        session_.start(model_->file(), model_->run(), paths);
    }
}

void DetectPage::askForFiles() {
    const QStringList files =
        QFileDialog::getOpenFileNames(this, tr("Detect in images or videos"), {},
                                      tr("Images and videos (*.%1);;All files (*)")
                                          .arg((imageExtensions() + videoExtensions()).join(" *.")));
    if (!files.isEmpty()) {
        detectIn(files);
    }
}

void DetectPage::askForFolder() {
    if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Detect in a folder"));
        !folder.isEmpty()) {
        detectIn({folder});
    }
}

void DetectPage::updateControls() {
    const bool hasModel = !model_->file().isEmpty();
    const bool running = session_.searching().isRunning();
    const bool hasResults = session_.rowCount() > 0;
    export_->setEnabled(!!model_->run());
    for (QPushButton* button : {files_, folder_}) {
        button->setEnabled(hasModel);
        button->setVisible(!running);
    }
    stop_->setVisible(running);
    summary_->setText(hasResults ? describe(session_.report()) : QString());
    centre_->setCurrentIndex(hasResults ? 1 : 0);
    if (running) {
        empty_->setText(tr("Detecting…"), tr("The model is looking at the first images."));
    } else if (hasModel) {
        empty_->setText(tr("Try the model on anything"),
                        tr("Drop images, videos or a folder here. Afterwards you can add the useful ones to "
                           "the project."));
    } else {
        empty_->setText(tr("No model yet"), tr("Train a model first, or choose a model's file."));
    }
}

/// One picture loads at a time, and then the row that is current by then, so that a held key skips rows.
void DetectPage::loadCurrent() {
    const int row = browser_->currentRow();
    if (row < 0 || row == shown_ || loading_.isRunning()) {
        return;
    }
    const FrameResult frameResult = session_.results().at(row);
    loading_.start(
        [frameResult, pictures = pictures_,
         levels = session_.report().model.levels](const Task::Context& context) {
            if (!frameResult.prediction) {
                throw Failure(describe(frameResult.prediction.error()));
            }
            Picture picture = pictureFrom(
                pictures->read(frameResult, ProjectPictures::pictureSide, levels, context.stop()));
            throwIfStopped(context.stop());
            return picture;
        },
        [this, row, frameResult](const JobResult<Picture>& loaded) {
            if (row < session_.rowCount() && session_.results().at(row).file == frameResult.file &&
                loaded.status != JobStatus::Cancelled) {
                shown_ = row;
                loaded.value ? canvas_->setImage(*loaded.value, frameResult.size)
                             : canvas_->setMessage(loaded.error);
                showBoxes();
            }
            loadCurrent();
        });
}

void DetectPage::showBoxes() {
    results_->setRow(shown_);
    if (shown_ < 0) {
        canvas_->setBoxes({});
        bar_->setTitle({}, {});
        return;
    }
    std::vector<OverlayBox> boxes;
    for (const auto& [box, classIndex, score] : session_.detectionsAt(shown_) | std::views::reverse) {
        boxes.push_back({.box = box,
                         .colour = categoryColour(classIndex),
                         .text = captionOf(
                             QString::fromStdString(session_.report().model.classNames[classIndex]), score)});
    }
    QStringList details{tr("%Ln object(s)", nullptr, static_cast<int>(boxes.size()))};
    if (const std::optional<FramePosition> frame = session_.results().at(shown_).frame) {
        details << clockTime(frame->seconds);
    }
    bar_->setTitle(session_.index(shown_, 0).data().toString(), details.join(" · "));
    canvas_->setBoxes(std::move(boxes));
}

} // namespace boxwright
