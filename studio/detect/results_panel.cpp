#include "studio/detect/results_panel.h"

#include "widgets/controls/fraction_slider.h"
#include "widgets/controls/new_folder.h"
#include "widgets/controls/page_layout.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/theme.h"

namespace boxwright {

ResultsPanel::ResultsPanel(DetectSession& session, QString folderStem)
    : session_(session),
      folderStem_(std::move(folderStem)),
      confidence_(new FractionSlider(tr("Confidence"), DetectSession::minConfidence, 0.99,
                                     NmsOptions().confidence.overall)),
      useOwn_(new QPushButton(tr("Use the model's own"))),
      counts_(plainTable(tr("Objects"), 3, {tr("Class"), tr("Here"), tr("In all")})),
      save_(new QPushButton(themedIcon("export"), tr("Save results…"))) {
    confidence_->setObjectName("detectConfidence");
    confidence_->setToolTip(tr("Boxes that score this or less are hidden, and neither counted nor saved"));
    useOwn_->setToolTip(tr("Goes back to the confidence that is saved in the model"));
    counts_->setObjectName("detectCounts");
    save_->setObjectName("saveDetections");

    QVBoxLayout* column = panelLayout(this);
    column->addWidget(confidence_);
    column->addWidget(useOwn_);
    column->addWidget(counts_, 1);
    column->addWidget(headingLabel(tr("Save")));
    const auto addOutput = [&](DetectionOutput output, const QString& title, const QString& tip) {
        QCheckBox* box = outputs_[output] = new QCheckBox(title);
        box->setToolTip(tip);
        box->setChecked(true);
        column->addWidget(box);
        connect(box, &QCheckBox::toggled, this, &ResultsPanel::refresh);
    };
    addOutput(DetectionOutput::Json, tr("Boxes as JSON"), tr("Every box with its class and score"));
    addOutput(DetectionOutput::Csv, tr("Counts as CSV"),
              tr("A row for each image or frame, for a spreadsheet"));
    addOutput(DetectionOutput::Yolo, tr("YOLO labels"), tr("A text file for each image or frame"));
    addOutput(DetectionOutput::Annotated, tr("Pictures with boxes"),
              tr("Copies of the images and videos, with the boxes drawn on them"));
    column->addWidget(save_);

    connect(confidence_, &FractionSlider::valueChanged, &session, &DetectSession::setConfidence);
    connect(useOwn_, &QPushButton::clicked, &session, [&session] { session.setConfidence({}); });
    connect(save_, &QPushButton::clicked, this, &ResultsPanel::askWhereToSave);
    connect(&session, &DetectSession::changed, this, &ResultsPanel::refresh);
    for (const Task* task : {&session.searching(), &session.saving()}) {
        connect(task, &Task::runningChanged, this, &ResultsPanel::refresh);
    }
    refresh();
}

void ResultsPanel::setRow(int row) {
    row_ = row;
    showCounts();
}

void ResultsPanel::refresh() {
    const bool hasResults = session_.rowCount() > 0;
    const Confidences& confidences = session_.confidences();
    if (hasResults) {
        const QSignalBlocker quiet(confidence_);
        confidence_->setValue(confidences.overall);
        confidence_->setReadout(confidences.byClass.empty() ? QString() : tr("by class"));
    }
    confidence_->setEnabled(hasResults);
    useOwn_->setEnabled(confidences != session_.ownConfidences());
    save_->setEnabled(hasResults && !session_.searching().isRunning() && !session_.saving().isRunning() &&
                      !chosenOutputs().empty());
    showCounts();
}

void ResultsPanel::showCounts() {
    const std::vector<int>& totals = session_.totals();
    const std::vector<Detection> here =
        row_ >= 0 && row_ < session_.rowCount() ? session_.detectionsAt(row_) : std::vector<Detection>();
    // The rows are kept, so that the list does not jump while the counts grow.
    if (counts_->topLevelItemCount() != std::ssize(totals) || session_.rowCount() == 0) {
        counts_->clear();
        for (int index = 0; index < std::ssize(totals); ++index) {
            addRow(*counts_, {QString::fromStdString(session_.report().model.classNames[index]), {}, {}},
                   swatchIcon(categoryColour(index)));
        }
    }
    for (int index = 0; index < std::ssize(totals); ++index) {
        QTreeWidgetItem& row = *counts_->topLevelItem(index);
        row.setText(1, locale().toString(std::ranges::count(here, index, &Detection::classIndex)));
        row.setText(2, locale().toString(totals[index]));
    }
}

std::set<DetectionOutput> ResultsPanel::chosenOutputs() const {
    std::set<DetectionOutput> chosen;
    for (const auto& [output, box] : outputs_) {
        if (box->isChecked()) {
            chosen.insert(output);
        }
    }
    return chosen;
}

void ResultsPanel::askWhereToSave() {
    if (const QString folder = askForNewFolder(*this, tr("Save into a new folder"), folderStem_);
        !folder.isEmpty()) {
        session_.save({folder, chosenOutputs()});
    }
}

} // namespace boxwright
