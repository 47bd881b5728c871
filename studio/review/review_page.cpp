#include "studio/review/review_page.h"

#include "studio/document/label_overlays.h"
#include "studio/review/match_overlay.h"
#include "studio/window/page_layout.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/theme.h"

#include <QFileInfo>
#include <QPushButton>

namespace boxwright {

ReviewPage::ReviewPage(Document& document, RunWatcher& runs)
    : document_(document),
      runs_(runs),
      nmsPreview_(document),
      bar_(new CanvasBar(*canvas_, *list_)),
      scores_(new ScorePanel(model_)) {
    centre_->addWidget(message_);
    centre_->addWidget(makeCanvas());
    QVBoxLayout* column = panelLayout(this);
    column->setContentsMargins({});
    column->addWidget(threeColumns(makeList(), 280, centre_, scores_, 250));

    connect(&runs, &RunWatcher::changed, this, &ReviewPage::listRuns);
    connect(&document, &Document::changed, this, &ReviewPage::scoreIfStale);
    connect(run_, &QComboBox::activated, this, &ReviewPage::scoreIfStale);
    connect(split_, &QComboBox::currentIndexChanged, this, &ReviewPage::scoreIfStale);
    connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ReviewPage::showImage);
    connect(scores_, &ScorePanel::thresholdsChanged, this, &ReviewPage::showImage);
    connect(&nmsPreview_, &NmsPreview::ready, this, &ReviewPage::showImage);
    connect(&document.pictures(), &ImageCache::loaded, this, &ReviewPage::showImage);
    listRuns();
}

QWidget* ReviewPage::makeList() {
    run_->setAccessibleName(tr("Run"));
    run_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    split_->setObjectName("reviewSplit");
    split_->setAccessibleName(tr("Split"));
    for (const Split split : {Split::Val, Split::Test, Split::Train}) {
        split_->addItem(QString::fromUtf8(splitName(split)), QVariant::fromValue(split));
    }
    list_->setObjectName("reviewList");
    list_->setAccessibleName(tr("Images, worst first"));
    list_->setModel(&model_);
    list_->setTextElideMode(Qt::ElideMiddle);
    makePlain(*list_);

    auto* choices = new QHBoxLayout;
    choices->addWidget(run_, 1);
    choices->addWidget(split_);
    auto* left = new QWidget;
    QVBoxLayout* column = panelLayout(left);
    column->addLayout(choices);
    column->addWidget(list_);
    return left;
}

QWidget* ReviewPage::makeCanvas() {
    const QAction* fix =
        bar_->addKey(tr("Fix labels"), {Qt::Key_E}, [this] { Q_EMIT fixRequested(openImage()); });
    auto* button = new QPushButton(themedIcon("edit"), fix->text());
    button->setToolTip(fix->toolTip());
    connect(button, &QPushButton::clicked, fix, &QAction::trigger);
    bar_->addWidget(button);

    canvas_->setObjectName("reviewCanvas");
    auto* view = new QWidget;
    QVBoxLayout* column = panelLayout(view);
    column->addWidget(bar_);
    column->addWidget(canvas_, 1);
    column->addWidget(hintLabel(
        tr("Solid boxes are labels, dashed ones predictions. Where a pair matches, its overlap is shaded.")));
    return view;
}

void ReviewPage::showEvent(QShowEvent* /*event*/) {
    scoreIfStale();
    showImage();
    canvas_->setFocus();
}

void ReviewPage::listRuns() {
    if (run_->view()->isVisible()) {
        return;
    }
    const QVariant chosen = run_->currentData();
    run_->clear();
    run_->addItem(runs_.current() ? tr("Current model (run %1)").arg(runs_.current().value) : tr("No model"));
    for (const auto& [record, hasModel] : runs_.runs()) {
        if (hasModel) {
            run_->addItem(tr("Run %1 · %2").arg(QString::number(record.id.value), record.model),
                          static_cast<qlonglong>(record.id.value));
        }
    }
    run_->setCurrentIndex(std::max(0, run_->findData(chosen)));

    // A run that still trains keeps changing its weights, which must not reshuffle the list under the user.
    const RunWatcher::Run* shown = runs_.find(source_.run);
    if (shown == nullptr || shown->record.status != RunStatus::Running) {
        scoreIfStale();
    }
}

void ReviewPage::scoreIfStale() {
    if (!isVisible()) {
        return;
    }
    const RunId run = run_->currentIndex() > 0 ? RunId{run_->currentData().toLongLong()} : runs_.current();
    if (!run) {
        showMessage(tr("No model to review yet"),
                    tr("Train one on the Train page. Its hits, false alarms and misses then show here."));
        return;
    }
    const Source source{run, split_->currentData().value<Split>(), document_.revision(),
                        QFileInfo(RunFiles(document_.folder(), run).best()).lastModified()};
    if (source == source_) {
        return;
    }
    if (source.run != source_.run || source.split != source_.split) {
        showMessage(tr("Scoring…"), tr("The model is looking at the images."));
    }
    source_ = source;
    scoring_.start(
        [options = EvaluateOptions{.project = document_.folder(), .run = run, .split = source.split}](
            const Task::Context& context) { return evaluate(options, context.stop(), context.onProgress()); },
        [this](JobResult<Evaluation> result) { showResult(std::move(result)); });
}

void ReviewPage::showMessage(const QString& title, const QString& hint) {
    message_->setText(title, hint);
    centre_->setCurrentIndex(0);
    scores_->hide();
    model_.setEvaluation({});
}

void ReviewPage::showResult(JobResult<Evaluation> result) {
    if (!result.value) {
        source_.revision = {};
        showMessage(result.status == JobStatus::Failed ? tr("Nothing to review")
                                                       : tr("Scoring was cancelled"),
                    result.error);
        return;
    }
    if (const std::vector<Problem>& problems = result.value->problems; !problems.empty()) {
        document_.notify({Notice::Kind::Warning,
                          tr("The labels of %Ln image(s) that cannot be read count as missed.", nullptr,
                             static_cast<int>(problems.size())),
                          problems});
    }
    const ImageId before = openImage();
    nmsPreview_.reset();
    model_.setEvaluation(std::move(*result.value));
    centre_->setCurrentIndex(1);
    scores_->showEvaluation();
    scores_->show();
    const QModelIndex same = model_.indexOf(before);
    list_->setCurrentIndex(same.isValid() ? same : model_.index(0, 0));
    if (isVisible()) {
        canvas_->setFocus();
    }
}

ImageId ReviewPage::openImage() const {
    const QModelIndex index = list_->currentIndex();
    return index.isValid() ? model_.evaluation().set.imageIds[model_.positionAt(index.row())] : ImageId();
}

void ReviewPage::showImage() {
    const ImageRecord* record = document_.image(openImage());
    if (record == nullptr || !isVisible()) {
        return;
    }
    const Evaluation& evaluation = model_.evaluation();
    const std::size_t position = model_.positionAt(list_->currentIndex().row());
    ScoredImage image = evaluation.images[position];
    if (const std::optional<double> iou = scores_->previewedNms()) {
        image.detections = nmsPreview_.detections(evaluation, position, *iou).value_or(image.detections);
    }
    MatchOverlay overlay = overlayOf(image, model_.matchOptions(), evaluation.set.dataset.classes);
    showPicture(*canvas_, document_, *record);
    canvas_->setBoxes(std::move(overlay.boxes));
    canvas_->setAreas(std::move(overlay.areas));
    bar_->setTitle(QFileInfo(record->path).fileName(),
                   QStringList{tr("%Ln hit(s)", nullptr, overlay.counts.hits),
                               tr("%Ln false alarm(s)", nullptr, overlay.counts.falseAlarms),
                               tr("%Ln miss(es)", nullptr, overlay.counts.misses)}
                       .join(" · "));
}

} // namespace boxwright
