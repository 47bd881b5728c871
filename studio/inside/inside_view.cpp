#include "studio/inside/inside_view.h"

#include "studio/document/label_overlays.h"
#include "studio/document/project_pictures.h"
#include "studio/inside/inside_tables.h"
#include "widgets/controls/page_layout.h"
#include "widgets/theme/controls.h"

#include <QScrollBar>

namespace boxwright {

InsideView::InsideView(Document& document)
    : document_(document),
      legend_(hintLabel()),
      cellTitle_(hintLabel()),
      cellTable_(plainTable(tr("The cell's numbers"), 3, {tr("Output"), tr("Model"), tr("Target")})),
      confidence_(new FractionSlider(tr("Confidence"), 0.01, 0.99, NmsOptions().confidence.overall)),
      iou_(new FractionSlider(tr("NMS IoU"), 0.01, 1, NmsOptions().iou)),
      suppression_(plainTable(tr("Kept and suppressed boxes"), 2, {tr("Kept"), tr("Suppressed")})) {
    canvas_->setObjectName("insideCanvas");
    legend_->setObjectName("insideLegend");
    letShrink(*legend_);
    setFocusProxy(canvas_);
    auto* picture = new QVBoxLayout;
    picture->addWidget(canvas_, 1);
    picture->addWidget(legend_);
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    row->addLayout(picture, 1);
    row->addWidget(makeSide());
    QVBoxLayout* column = panelLayout(this);
    column->addLayout(makeLayerRow());
    column->addLayout(row, 1);

    connect(this, &InsideView::layersChanged, this, &InsideView::suppressAnew);
    connect(&ProjectPictures::of(document).pictures(), &ImageCache::loaded, this, &InsideView::draw);
    connect(suppression_, &QTreeWidget::itemSelectionChanged, this, &InsideView::draw);
    connect(canvas_, &Canvas::clicked, this, [this](QPointF point) {
        if (insides_) {
            const auto clicked = insides_->inspection.cellAt(layers().grid, point.x(), point.y());
            chooseCell(clicked == cell_ ? std::nullopt : clicked);
        }
    });
    for (const auto& [key, step] :
         {std::pair(Qt::Key_Left, QPoint(-1, 0)), std::pair(Qt::Key_Right, QPoint(1, 0)),
          std::pair(Qt::Key_Up, QPoint(0, -1)), std::pair(Qt::Key_Down, QPoint(0, 1))}) {
        canvas_->addAction({}, key, this, [this, step] { stepCell(step); })
            ->setShortcutContext(Qt::WidgetShortcut);
    }
    showCell();
}

void InsideView::chooseCell(std::optional<CellAddress> cell) {
    cell_ = cell;
    suppression_->clearSelection();
    showCell();
    draw();
}

void InsideView::stepCell(QPoint step) {
    if (!insides_) {
        return;
    }
    const Inspection& inspection = insides_->inspection;
    const Box from = cell_ ? inspection.boxOf(*cell_) : inspection.input;
    const QPointF offset = cell_ ? QPointF(step.x() * from.width(), step.y() * from.height()) : QPointF();
    if (const auto next =
            inspection.cellAt(layers().grid, from.centreX() + offset.x(), from.centreY() + offset.y())) {
        chooseCell(next);
    }
}

QLayout* InsideView::makeLayerRow() {
    lines_->setToolTip(tr("Draws the lines between the cells"));
    grid_->setAccessibleName(tr("Which grid"));
    grid_->setToolTip(
        tr("This model predicts on several grids: fine ones for small objects, coarse for large"));
    grid_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    map_->setObjectName("insideMap");
    map_->setAccessibleName(tr("Map"));
    map_->setToolTip(tr("Colours each cell by how sure it is, or by its class"));
    map_->addItems({tr("No map"), tr("Confidence map"), tr("Class map")});
    map_->setCurrentIndex(static_cast<int>(InsideLayers().map));
    boxes_->setObjectName("insideBoxes");
    boxes_->setAccessibleName(tr("Boxes"));
    boxes_->setToolTip(tr("Shows all boxes that the cells propose, or those that NMS keeps"));
    boxes_->addItems({tr("No boxes"), tr("After NMS"), tr("Before NMS")});
    boxes_->setCurrentIndex(static_cast<int>(InsideLayers().boxes));
    responsible_->setToolTip(tr("Shows the labels, and a dot in each cell that is to learn one"));

    auto* row = new QHBoxLayout;
    for (QCheckBox* option : {lines_, responsible_}) {
        option->setChecked(true);
        row->addWidget(option);
        connect(option, &QCheckBox::toggled, this, &InsideView::layersChanged);
    }
    for (QComboBox* choice : {grid_, map_, boxes_}) {
        row->addWidget(choice);
        connect(choice, &QComboBox::currentIndexChanged, this, &InsideView::layersChanged);
    }
    row->addStretch(1);
    return row;
}

QWidget* InsideView::makeSide() {
    cellTitle_->setObjectName("cellTitle");
    cellTable_->setObjectName("cellNumbers");
    cellTable_->setSelectionMode(QAbstractItemView::NoSelection);
    cellTable_->setToolTip(tr("A dash marks a number that the loss leaves alone"));
    confidence_->setObjectName("insideConfidence");
    confidence_->setToolTip(tr("Boxes that score this or less are dropped before NMS"));
    iou_->setObjectName("insideNms");
    iou_->setToolTip(tr("A box is suppressed when it overlaps a better one this much or more"));
    suppression_->setObjectName("suppression");
    suppression_->setRootIsDecorated(true);
    suppression_->setToolTip(tr("Choose a box to see only it and those that it suppressed"));
    for (const FractionSlider* slider : {confidence_, iou_}) {
        connect(slider, &FractionSlider::valueChanged, this, &InsideView::layersChanged);
    }

    auto* side = new QWidget;
    side->setFixedWidth(256);
    QVBoxLayout* column = panelLayout(side);
    column->setContentsMargins({});
    column->addWidget(cellTitle_);
    column->addWidget(cellTable_, 5);
    column->addWidget(confidence_);
    column->addWidget(iou_);
    column->addWidget(suppression_, 2);
    return side;
}

InsideLayers InsideView::layers() const {
    return {.grid = std::max(0, grid_->currentIndex()),
            .lines = lines_->isChecked(),
            .responsible = responsible_->isChecked(),
            .map = static_cast<InsideLayers::Map>(map_->currentIndex()),
            .boxes = static_cast<InsideLayers::Boxes>(boxes_->currentIndex())};
}

NmsOptions InsideView::nmsFor(const Insides& insides) const {
    return {.confidence = confidence_->value(), .iou = iou_->value(), .classBlind = insides.nms.classBlind};
}

void InsideView::showMessage(const QString& message) {
    insides_.reset();
    cell_.reset();
    canvas_->setMessage(message);
    legend_->clear();
    suppression_->clear();
    showCell();
}

void InsideView::showInsides(Insides insides) {
    const bool sameView = insides_ && insides_->image == insides.image &&
                          insides_->inspection.input == insides.inspection.input;
    const bool sameNms = insides_ && insides_->nms == insides.nms;
    insides_.reset();
    if (!sameNms) {
        confidence_->setValue(insides.nms.confidence.overall);
        iou_->setValue(insides.nms.iou);
    }
    if (!listGrids(insides.inspection) || !sameView) {
        cell_.reset();
    }
    insides_ = std::move(insides);
    showCell();
    suppressAnew();
    if (!sameView) {
        canvas_->zoomTo(insides_->inspection.input);
    }
}

bool InsideView::listGrids(const Inspection& inspection) {
    QStringList names;
    for (const CellGrid& grid : inspection.grids) {
        names << QString("%1×%2").arg(grid.columns).arg(grid.rows);
    }
    if (names == gridNames_) {
        return true;
    }
    gridNames_ = names;
    grid_->clear();
    grid_->addItems(names);
    grid_->setEnabled(names.size() > 1);
    const auto busiest = std::ranges::max_element(
        inspection.grids, {}, [](const CellGrid& grid) { return grid.responsibilities.size(); });
    grid_->setCurrentIndex(static_cast<int>(busiest - inspection.grids.begin()));
    return false;
}

void InsideView::suppressAnew() {
    if (!insides_) {
        return;
    }
    survivors_ = traceSuppression(insides_->inspection.proposals, nmsFor(*insides_));
    {
        const QSignalBlocker quiet(suppression_);
        suppression_->clear();
    }
    listSuppression(*suppression_, *insides_, survivors_);
    draw();
}

void InsideView::showCell() {
    const int scrolled = cellTable_->verticalScrollBar()->value();
    cellTable_->clear();
    if (!cell_) {
        cellTitle_->setText(tr("Click a cell to see what it predicts, and what it should."));
        return;
    }
    cellTitle_->setText(describeCell(*insides_, *cell_));
    listCell(*cellTable_, *insides_, *cell_);
    cellTable_->doItemsLayout();
    cellTable_->verticalScrollBar()->setValue(scrolled);
}

void InsideView::draw() {
    const ImageRecord* record = insides_ ? document_.image(insides_->image) : nullptr;
    if (record == nullptr) {
        return;
    }
    InsideLayers shown = layers();
    shown.cell = cell_;
    if (const QList<QTreeWidgetItem*> chosen = suppression_->selectedItems(); !chosen.isEmpty()) {
        QTreeWidgetItem* row = chosen.front();
        shown.survivor = suppression_->indexOfTopLevelItem(row->parent() != nullptr ? row->parent() : row);
    }
    showPicture(*canvas_, document_, *record);
    canvas_->setGrid(gridOverlayOf(*insides_, shown));
    canvas_->setBoxes(boxOverlayOf(*insides_, survivors_, shown));

    QString legend =
        tr("White boxes are labels, and a dot marks each cell that is to learn one. Dashed boxes "
           "are kept by NMS, and dotted ones suppressed.");
    if (const std::size_t lost = insides_->inspection.lostObjects().size(); lost > 0) {
        legend += ' ' + tr("%Ln object(s) share a cell with another, and are lost: no cell learns them.",
                           nullptr, static_cast<int>(lost));
    }
    legend_->setText(legend);
}

} // namespace boxwright
