#include "studio/train/train_page.h"

#include "core/jobs/class_mapping.h"
#include "studio/train/start_panel.h"
#include "widgets/controls/empty_state.h"
#include "widgets/controls/page_layout.h"

#include <QFileInfo>

#include <cmath>

namespace boxwright {

TrainPage::TrainPage(Document& document, RunWatcher& runs, TrainingSession& session)
    : document_(document),
      runs_(runs),
      session_(session),
      runPanel_(new RunPanel(document, runs, session)),
      form_(new TrainForm(runs)),
      inside_(new InsideView(document)),
      pinned_(new PinnedPanel(document, *inside_)) {
    auto* choices = new QWidget;
    QVBoxLayout* column = panelLayout(choices);
    column->setSpacing(16);
    column->addWidget(runPanel_);
    column->addWidget(form_);
    column->addStretch(1);

    auto* left = new QWidget;
    column = panelLayout(left);
    column->setContentsMargins({});
    column->addWidget(scrolling(choices), 1);
    column->addWidget(new StartPanel(document, *form_, session));

    centre_->addWidget(new EmptyState("train", tr("No runs yet"),
                                      tr("Press Start training. Each part of the loss gets a live chart "
                                         "here, and you can go on labelling meanwhile.")));
    views_->addView(charts_, tr("Charts"));
    views_->addView(inside_, tr("Inside"));
    centre_->addWidget(views_);
    centre_->addWidget(
        new EmptyState("train", tr("This model was trained elsewhere"),
                       tr("It has no charts. It can suggest boxes and detect, and Review scores it.")));
    column = panelLayout(this);
    column->setContentsMargins({});
    column->addWidget(threeColumns("train", left, 300, centre_, pinned_, 230));

    connect(form_, &TrainForm::changed, this, [this] { Q_EMIT optionsChanged(form_->options()); });
    connect(views_, &ViewTabs::currentChanged, pinned_, &PinnedPanel::showValidation);
    connect(pinned_, &PinnedPanel::imageClicked, this, [this] { views_->setCurrent(inside_); });
    connect(runPanel_, &RunPanel::selectionChanged, this, &TrainPage::catchUp);
    connect(&runs, &RunWatcher::ticked, this, &TrainPage::catchUp);
    connect(runPanel_, &RunPanel::resumeRequested, this, [this](const RunRecord& run) {
        const TrainOptions chosen = form_->options();
        TrainOptions options{.device = chosen.device, .precision = chosen.precision, .resume = run.id};
        if (run.status == RunStatus::Finished) {
            options.budget = chosen.budget;
            options.budget->amount +=
                chosen.budget->unit == Budget::Unit::Epochs ? std::round(run.epochs) : run.seconds / 60;
        }
        session_.start(options);
    });
}

void TrainPage::learnYolo() {
    form_->chooseYoloLesson();
    views_->setCurrent(inside_);
    if (!session_.isRunning()) {
        session_.start(form_->options());
    }
}

void TrainPage::showEvent(QShowEvent* /*event*/) {
    catchUp();
}

void TrainPage::catchUp() {
    if (!isVisible()) {
        return;
    }
    const RunWatcher::Run* selected = runs_.find(runPanel_->selected());
    const bool hasCurves = selected != nullptr && selected->record.trainedHere();
    centre_->setCurrentIndex(selected == nullptr ? 0 : hasCurves ? 1 : 2);
    pinned_->setVisible(hasCurves);
    if (!hasCurves) {
        return;
    }
    const RunRecord& run = selected->record;
    const auto read = runJob([&] {
        if (run.id != reading_.run || run.revision != reading_.revision ||
            (reading_.lastLoss && !reading_.store->has(*reading_.lastLoss))) {
            startReading(run);
        }
        // The store appears a moment after the run does.
        if (const RunFiles files(document_.folder(), run.id);
            !reading_.store && QFileInfo::exists(files.database())) {
            reading_.store = RunStore::open(files);
        }
        if (reading_.store) {
            readNewPoints();
        }
        return run.message;
    });
    charts_->setTitle(
        tr("Run %1 · %2 · %3").arg(QString::number(run.id.value), run.model, describeStatus(run)),
        read.value.value_or(read.error));
}

void TrainPage::startReading(const RunRecord& run) {
    pinned_->reset(
        document_.withProject([&](const Project& project) { return classesOfModel(project, run); }),
        RunFiles(document_.folder(), run.id));
    reading_ = {};
    charts_->reset(familyNamed(run.model.toStdString()).components);
    reading_.run = run.id;
    reading_.revision = run.revision;
}

void TrainPage::readNewPoints() {
    if (const auto losses = reading_.store->losses(reading_.lastLoss ? reading_.lastLoss->step : 0);
        !losses.empty()) {
        charts_->append(losses);
        reading_.lastLoss = losses.back();
    }
    if (const auto validations = reading_.store->validations(reading_.lastValidation); !validations.empty()) {
        charts_->append(validations);
        pinned_->append(validations, *reading_.store);
        reading_.lastValidation = validations.back().step;
    }
}

} // namespace boxwright
