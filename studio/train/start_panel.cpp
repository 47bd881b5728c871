#include "studio/train/start_panel.h"

#include "widgets/controls/page_layout.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/theme.h"

namespace boxwright {

StartPanel::StartPanel(Document& document, const TrainForm& form, TrainingSession& session)
    : document_(document),
      form_(form),
      session_(session),
      start_(primaryButton(tr("Start training"), "play")),
      stop_(new QPushButton(themedIcon("stop"), tr("Stop"))),
      progress_(hintLabel()) {
    plan_->setObjectName("plan");
    markDone_->setObjectName("markDone");
    markDone_->setText(tr("Mark done"));
    markDone_->setToolTip(
        tr("Only done images train. An object without a box teaches the model to miss it."));
    start_->setObjectName("start");
    pause_->setObjectName("pause");
    stop_->setObjectName("stop");
    stop_->setToolTip(tr("The run keeps its checkpoint, and can be resumed"));
    bar_->setRange(0, 1000);
    bar_->setTextVisible(false);

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {start_, pause_, stop_}) {
        buttons->addWidget(button);
    }
    QVBoxLayout* column = panelLayout(this);
    column->addWidget(plan_);
    column->addWidget(markDone_);
    column->addWidget(progress_);
    column->addWidget(bar_);
    column->addLayout(buttons);

    connect(start_, &QPushButton::clicked, this, [this] { session_.start(form_.options()); });
    connect(pause_, &QPushButton::clicked, this, [this] { session_.setPaused(!session_.isPaused()); });
    connect(stop_, &QPushButton::clicked, &session, &TrainingSession::stop);
    connect(markDone_, &QPushButton::clicked, this, [this] { document_.markDone(imagesInProgress()); });
    connect(&form, &TrainForm::changed, this, &StartPanel::preview);
    connect(&document, &Document::changed, this, &StartPanel::preview);
    connect(&session, &TrainingSession::changed, this, &StartPanel::showSession);
    showSession();
}

void StartPanel::showEvent(QShowEvent* /*event*/) {
    preview();
}

std::vector<ImageId> StartPanel::imagesInProgress() const {
    std::vector<ImageId> ids;
    for (const ImageRecord& image : document_.images()) {
        if (image.state == ImageState::InProgress) {
            ids.push_back(image.id);
        }
    }
    return ids;
}

void StartPanel::preview() {
    if (!isVisible()) {
        return;
    }
    const int inProgress = static_cast<int>(imagesInProgress().size());
    markDone_->setText(tr("Mark %Ln image(s) in progress done", nullptr, inProgress));
    markDone_->setVisible(inProgress > 0);
    markDone_->setEnabled(document_.canEdit());
    // A run must not start on labels that a bulk edit is about to replace.
    start_->setEnabled(false);
    if (document_.isBusy()) {
        return;
    }
    planning_.start(
        [folder = document_.folder(), options = form_.options()](const Task::Context&) {
            return summarize(planTraining(Project::open(folder), options), options);
        },
        [this](const JobResult<PlanSummary>& result) {
            if (result.value) {
                plan_->showPlan(*result.value);
            } else {
                plan_->showError(result.error);
            }
            start_->setEnabled(result.value && !document_.isBusy());
        });
}

void StartPanel::showSession() {
    const bool running = session_.isRunning();
    for (QWidget* idle : std::initializer_list<QWidget*>{plan_, start_}) {
        idle->setVisible(!running);
    }
    for (QWidget* busy : std::initializer_list<QWidget*>{pause_, stop_, bar_, progress_}) {
        busy->setVisible(running);
        busy->setEnabled(!session_.isStopping());
    }
    pause_->setText(session_.isPaused() ? tr("Continue") : tr("Pause"));
    pause_->setIcon(themedIcon(session_.isPaused() ? "play" : "pause"));
    bar_->setValue(static_cast<int>(session_.progress().fraction * bar_->maximum()));
    progress_->setText(session_.isStopping() ? tr("Saving the checkpoint…") : describe(session_.progress()));
}

} // namespace boxwright
