#include "studio/review/threshold_chooser.h"

#include "core/jobs/review/threshold_job.h"
#include "widgets/controls/page_layout.h"
#include "widgets/theme/controls.h"

namespace boxwright {

ThresholdChooser::ThresholdChooser(ReviewSession& session) : session_(session), note_(hintLabel()) {
    goal_->setObjectName("goal");
    goal_->setAccessibleName(tr("Goal"));
    goal_->setToolTip(tr("What the threshold is chosen for"));
    goal_->addItems({tr("Best F1"), tr("Precision ≥"), tr("Recall ≥")});
    min_->setAccessibleName(tr("At least"));
    min_->setToolTip(tr("The precision or recall to reach"));
    min_->setRange(0.01, 1);
    min_->setSingleStep(0.01);
    min_->setValue(Goal().min);
    min_->setEnabled(false);
    perClass_->setObjectName("perClass");
    perClass_->setToolTip(
        tr("Gives each class a threshold of its own. It takes a few dozen labels a class."));
    auto* find = new QPushButton(tr("Find"));
    find->setObjectName("findThreshold");
    find->setToolTip(tr("Sets the confidence that meets the goal on this split"));
    save_->setObjectName("saveThreshold");
    save_->setToolTip(tr("The model will detect at the confidence that is set now"));

    auto* goalRow = new QHBoxLayout;
    goalRow->addWidget(goal_, 1);
    goalRow->addWidget(min_);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(find);
    buttons->addWidget(save_, 1);
    QVBoxLayout* column = panelLayout(this);
    column->setContentsMargins({});
    column->addWidget(headingLabel(tr("Which threshold?")));
    column->addLayout(goalRow);
    column->addWidget(perClass_);
    column->addLayout(buttons);
    column->addWidget(note_);

    connect(goal_, &QComboBox::currentIndexChanged, this, [this](int index) { min_->setEnabled(index > 0); });
    connect(find, &QPushButton::clicked, this, &ThresholdChooser::choose);
    connect(save_, &QPushButton::clicked, &session, &ReviewSession::saveThresholds);
    connect(&session, &ReviewSession::changed, this, &ThresholdChooser::refresh);
}

void ThresholdChooser::choose() {
    const Goal goal{static_cast<Goal::Kind>(goal_->currentIndex()), min_->value()};
    const auto choice = runJob(
        [&] { return chooseThresholds(session_.assessment().breakdown(), goal, perClass_->isChecked()); });
    if (choice.value) {
        session_.setThresholds({choice.value->confidences, session_.assessment().thresholds().iou});
    }
    if (const QString shortfall =
            choice.value ? describeUnmet(*choice.value, session_.set().classes) : choice.error;
        !shortfall.isEmpty()) {
        note_->setText(shortfall);
    }
}

void ThresholdChooser::refresh() {
    const Evaluation& evaluation = *session_.evaluation();
    const Confidences& saved = evaluation.nms.confidence;
    const bool hasModel = !evaluation.run.isImported();
    save_->setEnabled(hasModel && saved != evaluation.assessment.thresholds().confidence);
    note_->setText(!hasModel               ? tr("Imported predictions have no model to save it in.")
                   : saved.byClass.empty() ? tr("The model detects at %1.").arg(decimals(saved.overall, 2))
                                           : tr("The model detects at a threshold for each class."));
}

} // namespace boxwright
