#include "studio/window/status_line.h"

#include "studio/train/training_session.h"
#include "widgets/charts/sparkline.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace boxwright {
namespace {

void layOutInRow(QWidget& owner, std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout(&owner);
    row->setContentsMargins(8, 0, 8, 0);
    for (QWidget* widget : widgets) {
        row->addWidget(widget);
    }
    owner.hide();
}

} // namespace

TaskStatus::TaskStatus(Task& task) {
    QLabel* stage = plainLabel();
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedWidth(140);
    auto* cancel = new QToolButton;
    cancel->setIcon(themedIcon("close"));
    cancel->setText(tr("Cancel"));
    cancel->setToolTip(cancel->text());
    cancel->setAutoRaise(true);
    layOutInRow(*this, {stage, bar, cancel});

    const auto showProgress = [=](const Progress& progress) {
        stage->setText(progress.stage);
        bar->setRange(0, progress.total);
        bar->setValue(progress.done);
    };
    connect(&task, &Task::progressed, this, showProgress);
    connect(&task, &Task::runningChanged, this, [=, this](bool running) {
        showProgress({tr("Working")});
        setVisible(running);
    });
    connect(cancel, &QToolButton::clicked, &task, &Task::stop);
}

TrainingStatus::TrainingStatus(TrainingSession& session) {
    auto* losses = new Sparkline;
    QLabel* text = plainLabel();
    layOutInRow(*this, {losses, text});

    connect(&session, &TrainingSession::runStarted, losses, &Sparkline::clear);
    connect(&session, &TrainingSession::changed, this, [=, this, &session] {
        const TrainProgress& progress = session.progress();
        setVisible(session.isRunning());
        text->setText(describe(progress));
        if (progress.loss) {
            losses->append(*progress.loss);
        }
    });
}

} // namespace boxwright
