#include "studio/label/click_panel.h"

#include "core/jobs/segment/segmenter_file.h"
#include "widgets/controls/page_layout.h"
#include "widgets/theme/controls.h"

#include <QAction>
#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>

namespace boxwright {

ClickPanel::ClickPanel(SegmenterSession& segmenter, ClickLabeller& labeller, CanvasBar& bar)
    : segmenter_(segmenter),
      mode_(bar.addKey(tr("Click to box, on or off"), {Qt::Key_V}, [] {})),
      guess_(new QCheckBox(tr("Guess the class"))),
      status_(hintLabel()),
      choose_(new QPushButton(tr("Choose the file…"))) {
    mode_->setCheckable(true);
    bar.addButton(mode_, "click");
    bar.addKey(tr("Click to box: a smaller part; also the wheel"), {Qt::Key_Q},
               [&labeller] { labeller.step(-1); });
    bar.addKey(tr("Click to box: more of the whole"), {Qt::Key_W}, [&labeller] { labeller.step(1); });
    bar.explain(tr("Shift+click, right-click"), tr("Click to box: add to the last box, or cut from it"));
    bar.addKey(tr("Tighten the selected boxes"), {Qt::Key_Z}, [&labeller] { labeller.tightenSelection(); })
        ->setAutoRepeat(false);

    auto* on = new QCheckBox(tr("Click to box (V)"));
    on->setObjectName("clickToBox");
    on->setToolTip(tr("One click on an object gives its box. The first use downloads SAM 2.1, %1 MB")
                       .arg(segmenterMegabytes));
    guess_->setObjectName("guessClass");
    guess_->setToolTip(
        tr("Give each box the class of the labels that look most like it, and not the active one"));
    status_->setObjectName("clickStatus");
    letShrink(*status_);
    choose_->setObjectName("chooseSegmenter");

    QVBoxLayout* column = panelLayout(this);
    column->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{on, guess_, status_, choose_}) {
        column->addWidget(part);
        part->setFocusPolicy(part == status_ ? Qt::NoFocus : Qt::TabFocus);
    }

    connect(on, &QCheckBox::toggled, mode_, &QAction::setChecked);
    connect(mode_, &QAction::toggled, on, &QCheckBox::setChecked);
    connect(mode_, &QAction::toggled, &labeller, &ClickLabeller::setOn);
    connect(mode_, &QAction::toggled, this, &ClickPanel::refresh);
    connect(guess_, &QCheckBox::toggled, &labeller, &ClickLabeller::setGuessesClass);
    connect(choose_, &QPushButton::clicked, this, &ClickPanel::chooseFile);
    connect(&segmenter, &SegmenterSession::changed, this, &ClickPanel::refresh);
    refresh();
}

void ClickPanel::chooseFile() {
    const QString file = QFileDialog::getOpenFileName(
        this, tr("The model.safetensors of %1").arg(segmenterId), {}, tr("Weights (*.safetensors)"));
    if (!file.isEmpty()) {
        segmenter_.startFrom(file);
    }
}

QString ClickPanel::describe() const {
    if (segmenter_.segmenting()) {
        const int labels = segmenter_.style()->exampleCount();
        return labels > 0 ? tr("In the style of %Ln label(s).", nullptr, labels)
                          : tr("It learns your style from the boxes that you draw or adjust.");
    }
    if (segmenter_.loadTask().isRunning()) {
        return segmenterFile().isEmpty()
                   ? tr("Getting SAM 2.1, %1 MB. Draw by hand meanwhile.").arg(segmenterMegabytes)
                   : tr("Loading SAM 2.1…");
    }
    return tr("This needs the file model.safetensors of %1, %2 MB.").arg(segmenterId).arg(segmenterMegabytes);
}

void ClickPanel::refresh() {
    const bool isMissing = !segmenter_.segmenting() && !segmenter_.loadTask().isRunning();
    if (isMissing && segmenter_.fault().isEmpty()) {
        // The user has cancelled the download, if there was one.
        mode_->setChecked(false);
    }
    guess_->setVisible(mode_->isChecked() && !isMissing);
    status_->setVisible(mode_->isChecked());
    status_->setText(describe());
    choose_->setVisible(mode_->isChecked() && isMissing);
}

} // namespace boxwright
