#include "studio/label/label_page.h"

#include "studio/document/label_overlays.h"
#include "studio/window/page_layout.h"
#include "widgets/controls/empty_state.h"
#include "widgets/theme/controls.h"

#include <QFileInfo>

namespace boxwright {

LabelPage::LabelPage(Document& document, ImageListModel& images)
    : document_(document),
      images_(images),
      editor_(document),
      classes_(new ClassPanel(document)),
      boxes_(plainTable(tr("Boxes"), 2)),
      bar_(new CanvasBar(*canvas_, *list_, {boxes_, classes_->list()})),
      reopen_(new QPushButton(tr("Reopen"))),
      done_(primaryButton(tr("Done"), "check")) {
    addWidget(new EmptyState("label", tr("No images to label"),
                             tr("Add images on the Images page, or widen its filter.")));
    addWidget(makeColumns());
    addKeys();
    connectCanvas();

    connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { openRow(index.row()); });
    connect(&images, &QAbstractItemModel::modelReset, this, &LabelPage::followList);
    connect(&editor_, &ImageEditor::changed, this, &LabelPage::showLabels);
    connect(&document, &Document::changed, this, &LabelPage::showState);
    connect(&document.pictures(), &ImageCache::loaded, this, [this](ImageId id) {
        if (editor_.image() != nullptr && editor_.image()->id == id) {
            showImage();
        }
    });
    followList();
}

QWidget* LabelPage::makeColumns() {
    list_->setModel(&images_);
    list_->setAccessibleName(tr("Images"));
    list_->setUniformItemSizes(true);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* left = new QWidget;
    QVBoxLayout* column = panelLayout(left);
    column->addWidget(headingLabel(tr("Images")));
    column->addWidget(list_);

    reopen_->setToolTip(tr("Mark this image in progress, so that it does not train"));
    done_->setToolTip(tr("Every object has its box: let this image train, and go to the next (Enter)"));
    for (QPushButton* button : {reopen_, done_}) {
        button->setFocusPolicy(Qt::TabFocus);
        bar_->addWidget(button);
    }
    connect(reopen_, &QPushButton::clicked, this, [this] { editor_.setState(ImageState::InProgress); });
    connect(done_, &QPushButton::clicked, this, &LabelPage::finishImage);
    canvas_->setObjectName("labelCanvas");
    auto* centre = new QWidget;
    column = panelLayout(centre);
    column->addWidget(bar_);
    column->addWidget(canvas_, 1);
    column->addWidget(
        hintLabel(tr("Drag to draw · click to select · digits pick the class · wheel zooms · right-drag "
                     "pans · A and D change image · Enter marks it done")));

    auto* right = new QWidget;
    column = panelLayout(right);
    column->addWidget(classes_, 2);
    column->addSpacing(8);
    column->addWidget(headingLabel(tr("Boxes")));
    column->addWidget(boxes_, 3);
    return threeColumns(left, 230, centre, right, 240);
}

void LabelPage::addKeys() {
    // A held key must not confirm a run of images that nobody looked at.
    bar_->addKey(tr("Mark done"), {Qt::Key_Return, Qt::Key_Enter}, [this] { finishImage(); })
        ->setAutoRepeat(false);
    bar_->addKey(tr("Delete box"), {Qt::Key_Delete, Qt::Key_Backspace},
                 [this] { editor_.remove({canvas_->selection()}); });
    bar_->addKey(tr("Add a class"), {Qt::Key_N}, [this] { classes_->setFocus(); });
    for (int row = 0; row < 10; ++row) {
        bar_->addKey(tr("Class %1").arg(row + 1), {QKeySequence(Qt::Key_0 + (row + 1) % 10)},
                     [this, row] { classes_->pick(row); });
    }
}

void LabelPage::connectCanvas() {
    // A new box is left unselected, so that picking the next box's class does not change this one's.
    connect(canvas_, &Canvas::boxDrawn, this, [this](const boxwright::Box& box) {
        canvas_->select(0);
        editor_.draw(box, classes_->current());
    });
    connect(canvas_, &Canvas::boxChanged, this,
            [this](std::int64_t key, const boxwright::Box& box) { editor_.reshape({key}, box); });
    connect(canvas_, &Canvas::selectionChanged, this, &LabelPage::selectInList);
    connect(boxes_, &QTreeWidget::itemSelectionChanged, this, [this] {
        const QList<QTreeWidgetItem*> rows = boxes_->selectedItems();
        canvas_->select(rows.isEmpty() ? 0 : rows.front()->data(0, Qt::UserRole).toLongLong());
    });
    connect(classes_, &ClassPanel::picked, this,
            [this](ClassId id) { editor_.reclassify({canvas_->selection()}, id); });
    connect(classes_, &ClassPanel::finishedTyping, canvas_, qOverload<>(&QWidget::setFocus));
    const auto takeColour = [this] { canvas_->setDrawColour(Document::classColour(classes_->current())); };
    connect(classes_, &ClassPanel::currentChanged, this, takeColour);
    takeColour();
}

void LabelPage::open(ImageId id) {
    list_->setCurrentIndex(images_.indexOf(id));
}

void LabelPage::showEvent(QShowEvent* /*event*/) {
    canvas_->setFocus();
    list_->scrollTo(list_->currentIndex());
    showImage();
}

/// Stays on the open image if it is still listed, or else starts where there is work.
void LabelPage::followList() {
    setCurrentIndex(images_.rowCount() == 0 ? 0 : 1);
    QModelIndex index = editor_.image() == nullptr ? QModelIndex() : images_.indexOf(editor_.image()->id);
    for (int row = 0; row < images_.rowCount() && !index.isValid(); ++row) {
        if (document_.image(images_.imageAt(row))->state != ImageState::Done) {
            index = images_.index(row);
        }
    }
    list_->setCurrentIndex(index.isValid() ? index : images_.index(0));
    openRow(list_->currentIndex().row());
}

void LabelPage::openRow(int row) {
    canvas_->cancelGesture();
    document_.pictures().forgetErrors();
    editor_.open(row < 0 ? ImageId() : images_.imageAt(row));
    showImage();
}

void LabelPage::showImage() {
    if (editor_.image() == nullptr || !isVisible()) {
        return;
    }
    // The cache decodes the last request first.
    for (const int row : {list_->currentIndex().row() - 1, list_->currentIndex().row() + 1}) {
        if (row >= 0 && row < images_.rowCount()) {
            document_.pictures().picture(*document_.image(images_.imageAt(row)));
        }
    }
    showPicture(*canvas_, document_, *editor_.image());
}

void LabelPage::showLabels() {
    {
        const QSignalBlocker quiet(boxes_);
        boxes_->clear();
        for (const Label& label : editor_.labels()) {
            addRow(*boxes_,
                   {captionOf(label, document_),
                    QString::asprintf("%.0f×%.0f", label.box.width(), label.box.height())},
                   swatchIcon(Document::classColour(label.classId)))
                ->setData(0, Qt::UserRole, static_cast<qlonglong>(label.id.value));
        }
    }
    canvas_->setBoxes(overlaysOf(editor_.labels(), document_));
    selectInList(canvas_->selection());
    showState();
}

void LabelPage::showState() {
    const ImageRecord* image = editor_.image();
    const bool editable = image != nullptr && document_.canEdit();
    canvas_->setEditable(editable);
    done_->setEnabled(editable);
    reopen_->setEnabled(editable);
    if (image == nullptr) {
        return;
    }
    reopen_->setVisible(image->state == ImageState::Done);
    bar_->setTitle(QFileInfo(image->path).fileName(),
                   QStringList{tr("%L1 of %L2").arg(list_->currentIndex().row() + 1).arg(images_.rowCount()),
                               describe(image->state), QString::fromUtf8(splitName(image->split)),
                               QString("%1×%2").arg(image->size.width).arg(image->size.height)}
                       .join(" · "));
}

void LabelPage::selectInList(std::int64_t key) {
    const QSignalBlocker quiet(boxes_);
    const auto found = std::ranges::find(editor_.labels(), LabelId{key}, &Label::id);
    boxes_->setCurrentItem(boxes_->topLevelItem(static_cast<int>(found - editor_.labels().begin())));
}

void LabelPage::finishImage() {
    if (editor_.setState(ImageState::Done) && !bar_->step(1)) {
        document_.notify(
            {.text = tr(
                 "That was the last image of the list. The Train page can now learn from the done ones.")});
    }
}

} // namespace boxwright
