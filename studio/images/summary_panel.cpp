#include "studio/images/summary_panel.h"

#include "studio/window/page_layout.h"
#include "widgets/theme/controls.h"

namespace boxwright {

SummaryPanel::SummaryPanel(Document& document)
    : document_(document),
      splits_(plainTable(tr("Splits"), 3, {tr("Split"), tr("Done"), tr("Images")})),
      classes_(plainTable(tr("Classes"), 2, {tr("Class"), tr("Boxes")})),
      warnings_(hintLabel()) {
    splits_->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    splits_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    splits_->setSelectionMode(QAbstractItemView::NoSelection);
    classes_->setSelectionMode(QAbstractItemView::NoSelection);

    QVBoxLayout* column = panelLayout(this);
    column->addWidget(headingLabel(tr("Images")));
    column->addWidget(splits_);
    column->addWidget(warnings_);
    column->addWidget(headingLabel(tr("Classes")));
    column->addWidget(classes_, 1);
    connect(&document, &Document::changed, this, &SummaryPanel::refresh);
}

void SummaryPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void SummaryPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    std::map<Split, int> all;
    std::map<Split, int> done;
    int inProgress = 0;
    for (const ImageRecord& image : document_.images()) {
        ++all[image.split];
        done[image.split] += image.state == ImageState::Done ? 1 : 0;
        inProgress += image.state == ImageState::InProgress ? 1 : 0;
    }
    splits_->clear();
    for (const Split split : allSplits) {
        addRow(*splits_, {QString::fromUtf8(splitName(split)), locale().toString(done[split]),
                          locale().toString(all[split])});
    }
    QStringList warnings;
    if (inProgress > 0) {
        warnings.append(
            tr("%Ln image(s) in progress will not train until marked done.", nullptr, inProgress));
    }
    if (done[Split::Train] > 0 && done[Split::Val] == 0) {
        warnings.append(tr("No val image is done, so training cannot be scored. Label one, or move some "
                           "there with a right click."));
    }
    warnings_->setText(warnings.join(' '));
    warnings_->setVisible(!warnings.isEmpty());

    counting_.start(
        [folder = document_.folder()](const Task::Context&) { return Project::open(folder).labelCounts(); },
        [this](const JobResult<std::map<ClassId, int>>& counts) {
            if (counts.value) {
                showClasses(*counts.value);
            }
        });
}

void SummaryPanel::showClasses(const std::map<ClassId, int>& counts) {
    classes_->clear();
    for (const ClassRecord& record : document_.classes()) {
        addRow(*classes_,
               {record.name, locale().toString(counts.contains(record.id) ? counts.at(record.id) : 0)},
               swatchIcon(Document::classColour(record.id)));
    }
}

} // namespace boxwright
