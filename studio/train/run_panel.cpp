#include "studio/train/run_panel.h"

#include "core/jobs/train/train_job.h"
#include "widgets/controls/page_layout.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/theme.h"

namespace boxwright {
namespace {

RunId runOf(const QTreeWidgetItem* row) {
    return {row == nullptr ? 0 : row->data(0, Qt::UserRole).toLongLong()};
}

} // namespace

RunPanel::RunPanel(Document& document, RunWatcher& runs, TrainingSession& session)
    : document_(document),
      runs_(runs),
      session_(session),
      list_(plainTable(tr("Runs"), 3, {tr("Run"), tr("Status"), tr("mAP")})) {
    list_->setObjectName("runs");
    list_->setFixedHeight(6 * fontMetrics().height() + 44);
    resume_->setObjectName("resume");
    pin_->setToolTip(tr("The current model, marked with a tick, is the best run unless you pin another"));

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(resume_);
    buttons->addWidget(pin_);
    QVBoxLayout* column = panelLayout(this);
    column->setContentsMargins({});
    column->addWidget(headingLabel(tr("Runs")));
    column->addWidget(list_);
    column->addLayout(buttons);

    connect(list_, &QTreeWidget::currentItemChanged, this, &RunPanel::selectionChanged);
    connect(this, &RunPanel::selectionChanged, this, &RunPanel::updateButtons);
    connect(&runs, &RunWatcher::changed, this, &RunPanel::listRuns);
    connect(&session, &TrainingSession::changed, this, &RunPanel::updateButtons);
    connect(&session, &TrainingSession::runStarted, this, [this](RunId id) {
        runs_.refresh();
        select(id);
    });
    connect(resume_, &QPushButton::clicked, this,
            [this] { Q_EMIT resumeRequested(runs_.find(selected())->record); });
    connect(&document, &Document::changed, this, &RunPanel::updateButtons);
    connect(pin_, &QPushButton::clicked, this, &RunPanel::togglePin);
    listRuns();
}

RunId RunPanel::selected() const {
    return runOf(list_->currentItem());
}

void RunPanel::listRuns() {
    // Runs are only ever added, and the rows are kept so that a live run does not reset the list.
    std::vector<RunWatcher::Run> trained = runs_.runs();
    std::erase_if(trained, [](const RunWatcher::Run& run) { return run.record.isImported(); });
    const int count = static_cast<int>(trained.size());
    const bool grew = list_->topLevelItemCount() != count;
    if (grew) {
        list_->clear();
    }
    for (int index = 0; index < count; ++index) {
        const RunRecord& run = trained[index].record;
        QTreeWidgetItem* row =
            grew ? addRow(*list_, {QString("%1  %2").arg(QString::number(run.id.value), run.model), {}, {}})
                 : list_->topLevelItem(index);
        row->setData(0, Qt::UserRole, static_cast<qlonglong>(run.id.value));
        row->setIcon(0, run.id == runs_.current() ? themedIcon("check") : swatchIcon(Qt::transparent));
        row->setText(1, run.damaged ? tr("damaged") : describeStatus(run));
        row->setText(2, scoreText(run.map));
    }
    if (grew) {
        list_->setCurrentItem(list_->topLevelItem(0));
    }
    updateButtons();
}

void RunPanel::select(RunId id) {
    for (int index = 0; index < list_->topLevelItemCount(); ++index) {
        if (runOf(list_->topLevelItem(index)) == id) {
            list_->setCurrentItem(list_->topLevelItem(index));
        }
    }
}

void RunPanel::updateButtons() {
    const RunWatcher::Run* run = runs_.find(selected());
    const bool finished = run != nullptr && run->record.status == RunStatus::Finished;
    resume_->setText(finished ? tr("Extend") : tr("Resume"));
    resume_->setToolTip(
        finished ? tr("Train this run further, on the labels it began with, for the length set below")
                 : tr("Go on from this run's last checkpoint"));
    resume_->setEnabled(run != nullptr && run->record.status != RunStatus::Running &&
                        run->record.kind == RunKind::Trained && !session_.isRunning());
    pin_->setText(run != nullptr && selected() == runs_.pinned() ? tr("Unpin") : tr("Pin as current"));
    // A bulk edit holds the write lock, which the window would have to wait for.
    pin_->setEnabled(run != nullptr && run->hasModel && !document_.bulkTask().isRunning());
}

void RunPanel::togglePin() {
    document_.withProject([id = selected() == runs_.pinned() ? RunId() : selected()](const Project& project) {
        RunList(project).pin(id);
        return id;
    });
    runs_.refresh();
}

} // namespace boxwright
