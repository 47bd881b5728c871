#include "studio/review/review_page.h"

#include "core/jobs/report/report_job.h"
#include "core/jobs/review/import_predictions_job.h"
#include "core/jobs/text/review_wording.h"
#include "studio/review/compare_view.h"
#include "studio/review/inside_tab.h"
#include "studio/review/item_view.h"
#include "studio/review/overview.h"
#include "studio/review/queue_panel.h"
#include "studio/review/score_panel.h"
#include "widgets/controls/empty_state.h"
#include "widgets/controls/page_layout.h"
#include "widgets/controls/view_tabs.h"
#include "widgets/grid/thumbnail_grid.h"

#include <QDir>

namespace boxwright {

ReviewPage::ReviewPage(Document& document, RunWatcher& runs)
    : document_(document),
      runs_(runs),
      session_(document),
      queue_(document, session_),
      queuePanel_(new QueuePanel(queue_, session_)),
      scores_(new ScorePanel(session_)),
      right_(scrolling(scores_)),
      message_(new EmptyState("review", {}, {})),
      views_(new ViewTabs) {
    makeViews();
    centre_->addWidget(message_);
    centre_->addWidget(views_);
    QVBoxLayout* column = panelLayout(this);
    column->setContentsMargins({});
    column->addWidget(threeColumns("review", makeLeft(), 280, centre_, right_, 240));

    connect(&runs, &RunWatcher::changed, this, &ReviewPage::listRuns);
    connect(run_, &QComboBox::activated, this, &ReviewPage::requestChosen);
    connect(split_, &QComboBox::currentIndexChanged, this, &ReviewPage::requestChosen);
    connect(scores_, &ScorePanel::capChanged, this, &ReviewPage::requestChosen);
    connect(scores_, &ScorePanel::selected, this, &ReviewPage::open);
    connect(&session_, &ReviewSession::emptied, this, &ReviewPage::showMessage);
    connect(&session_, &ReviewSession::changed, this, [this] {
        if (centre_->currentWidget() != views_) {
            centre_->setCurrentWidget(views_);
            showSides();
            if (isVisible()) {
                views_->current()->setFocus();
            }
        }
    });
    connect(views_, &ViewTabs::currentChanged, this, &ReviewPage::showSides);
    listRuns();
}

ReviewPage::~ReviewPage() {
    // The views use the session and the queue, which would go before them.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* ReviewPage::makeLeft() {
    run_->setObjectName("reviewRun");
    run_->setAccessibleName(tr("Run"));
    run_->setToolTip(tr("Whose predictions are reviewed"));
    run_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    split_->setObjectName("reviewSplit");
    split_->setAccessibleName(tr("Split"));
    split_->setToolTip(tr("Which images are reviewed"));
    for (const Split split : {Split::Val, Split::Test, Split::Train}) {
        split_->addItem(QString::fromUtf8(splitName(split)), QVariant::fromValue(split));
    }
    auto* choices = new QHBoxLayout;
    choices->addWidget(run_, 1);
    choices->addWidget(split_);
    auto* left = new QWidget;
    QVBoxLayout* column = panelLayout(left);
    column->addLayout(choices);
    column->addWidget(queuePanel_);
    return left;
}

void ReviewPage::makeViews() {
    QTreeView& list = queuePanel_->list();
    auto* itemView = new ItemView(document_, session_, list);
    auto* overview = new Overview(session_);
    auto* grid = new ThumbnailGrid;
    grid->setObjectName("reviewGrid");
    grid->setAccessibleName(tr("Crops of the queue"));
    grid->setModel(&queue_);
    grid->setSelectionMode(QAbstractItemView::SingleSelection);
    auto* inside = new InsideTab(document_, session_);
    itemView_ = itemView;
    grid_ = grid;
    inside_ = inside;
    compare_ = new CompareView(document_, runs_, session_);

    views_->setObjectName("reviewViews");
    views_->addView(itemView, tr("Image"));
    views_->addView(grid, tr("Crops"));
    views_->addView(scrolling(overview), tr("Scores"));
    views_->addView(compare_, tr("Compare"));
    views_->addView(inside, tr("Inside"));

    const auto showCurrent = [=, this] {
        const std::optional<QueueItem> item = queuePanel_->currentItem();
        itemView->showItem(item);
        inside->setImage(item.value_or(QueueItem()).image);
    };
    // The row may be current already, while a box that was picked on the canvas shows.
    const auto openRow = [=, this, &list](const QModelIndex& index) {
        list.setCurrentIndex(index);
        showCurrent();
        if (views_->current() != inside_) {
            views_->setCurrent(itemView_);
        }
    };
    connect(queuePanel_, &QueuePanel::currentChanged, this, showCurrent);
    connect(&list, &QTreeView::clicked, this, openRow);
    connect(grid, &ThumbnailGrid::clicked, this, openRow);
    onEnter(*grid, [=] { openRow(grid->currentIndex()); });
    const auto markInGrid = [=, &list] { grid->setCurrentIndex(list.currentIndex().siblingAtColumn(0)); };
    connect(queuePanel_, &QueuePanel::currentChanged, grid, markInGrid);
    connect(&queue_, &QueueModel::modelReset, grid, markInGrid);
    connect(itemView, &ItemView::picked, queuePanel_, &QueuePanel::follow);
    connect(itemView, &ItemView::aboutToRule, queuePanel_, &QueuePanel::rememberPlace);
    connect(itemView, &ItemView::fixRequested, this, &ReviewPage::fixRequested);
    connect(overview, &Overview::selected, this, &ReviewPage::open);
}

std::vector<Task*> ReviewPage::tasks() {
    return {&session_.task(), &compare_->task(), &files_};
}

void ReviewPage::showEvent(QShowEvent* /*event*/) {
    requestChosen();
    session_.setActive(true);
    views_->current()->setFocus();
}

void ReviewPage::hideEvent(QHideEvent* /*event*/) {
    session_.setActive(false);
}

void ReviewPage::listRuns() {
    if (run_->view()->isVisible()) {
        return;
    }
    const QVariant before = run_->currentData();
    run_->clear();
    if (runs_.current()) {
        run_->addItem(tr("Current model (run %1)").arg(runs_.current().value));
    }
    for (const RunWatcher::Run& run : runs_.runs()) {
        if (run.canBeReviewed()) {
            run_->addItem(titleOf(run.record), static_cast<qlonglong>(run.record.id.value));
        }
    }
    run_->setCurrentIndex(std::max(0, run_->findData(before)));
    run_->setEnabled(run_->count() > 0);

    // A run that still trains keeps changing its weights, which must not reshuffle the queue under the user.
    const RunWatcher::Run* shown = runs_.find(session_.options().run);
    if (shown == nullptr || shown->record.status != RunStatus::Running) {
        requestChosen();
    }
}

ReviewOptions ReviewPage::chosen() const {
    const QVariant run = run_->currentData();
    return {.project = document_.folder(),
            .run = run.isValid() ? RunId{run.toLongLong()} : runs_.current(),
            .split = split_->currentData().value<Split>(),
            .cap = scores_->cap()};
}

void ReviewPage::requestChosen() {
    if (const ReviewOptions options = chosen(); options.run) {
        session_.request(options);
    } else {
        showMessage(tr("No model to review yet"),
                    tr("Train one on the Train page. Its hits, false alarms and misses then show here."));
    }
}

void ReviewPage::showMessage(const QString& title, const QString& hint) {
    message_->setText(title, hint);
    centre_->setCurrentWidget(message_);
    showSides();
}

void ReviewPage::showSides() {
    const bool hasScores = centre_->currentWidget() == views_;
    queuePanel_->setEnabled(hasScores);
    // These two have figures and thresholds of their own, and need the room.
    right_->setVisible(hasScores && views_->current() != compare_ && views_->current() != inside_);
}

void ReviewPage::open(const Selection& selection) {
    queuePanel_->select(selection);
    views_->setCurrent(grid_);
}

bool ReviewPage::revisit(ImageId image) {
    if (session_.evaluation() == nullptr || !session_.positionOf(image)) {
        return false;
    }
    queuePanel_->returnTo(image);
    return true;
}

void ReviewPage::writeReport(const QString& file) {
    if (!document_.notices().isFreeOrSayWhyNot(files_)) {
        return;
    }
    ReportOptions options{{chosen()}, file};
    if (session_.evaluation() != nullptr) {
        options.confidence = session_.assessment().thresholds().confidence;
        options.iou = session_.assessment().thresholds().iou;
    }
    files_.start(
        [options](const Task::Context& context) {
            return boxwright::writeReport(options, context.stop(), context.onProgress());
        },
        [this, file](const JobResult<std::vector<Problem>>& result) {
            if (document_.notices().succeeded(result)) {
                document_.notices().post(
                    Notice::reporting(tr("Wrote %1.").arg(QDir::toNativeSeparators(file)), *result.value));
            }
        });
}

void ReviewPage::importPredictions(const QString& file) {
    if (!document_.notices().isFreeOrSayWhyNot(files_)) {
        return;
    }
    files_.start(
        [options = ImportPredictionsOptions{document_.folder(), file, chosen().split}](const Task::Context&) {
            return boxwright::importPredictions(options);
        },
        [this](const JobResult<ImportedPredictions>& result) {
            if (document_.notices().succeeded(result)) {
                document_.notices().post(Notice::reporting(describe(*result.value), result.value->problems));
                runs_.refresh();
                run_->setCurrentIndex(run_->findData(static_cast<qlonglong>(result.value->run.id.value)));
                requestChosen();
            }
        });
}

} // namespace boxwright
