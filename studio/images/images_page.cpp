#include "studio/images/images_page.h"

#include "studio/images/summary_panel.h"
#include "studio/window/page_layout.h"
#include "widgets/controls/empty_state.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QPushButton>

namespace boxwright {

ImagesPage::ImagesPage(Document& document, ImageListModel& images)
    : document_(document),
      images_(images),
      filter_(new FilterPanel(document, images)),
      count_(headingLabel({})) {
    auto* empty = new EmptyState(
        "images", tr("Add your images"),
        tr("Drop a folder on this window, or choose one. Labels in COCO, YOLO or VOC format come "
           "along. Your files stay where they are, and are never changed."));
    connect(empty->addButton(tr("Add images…")), &QPushButton::clicked, this,
            &ImagesPage::addImagesRequested);
    connect(empty->addButton(tr("Import a label file…")), &QPushButton::clicked, this,
            &ImagesPage::importRequested);
    addWidget(empty);
    addWidget(threeColumns(filter_, 210, makeCentre(), new SummaryPanel(document), 260));

    addSelectionActions();
    connect(&images, &QAbstractItemModel::modelReset, this, &ImagesPage::refresh);
    refresh();
}

QWidget* ImagesPage::makeCentre() {
    grid_->setObjectName("imageGrid");
    grid_->setModel(&images_);
    connect(grid_, &QAbstractItemView::activated, this,
            [this](const QModelIndex& index) { Q_EMIT imageOpened(images_.imageAt(index.row())); });
    auto* add = new QPushButton(themedIcon("add"), tr("Add images…"));
    connect(add, &QPushButton::clicked, this, &ImagesPage::addImagesRequested);

    auto* bar = new QHBoxLayout;
    bar->addWidget(count_, 1);
    bar->addWidget(add);
    auto* centre = new QWidget;
    QVBoxLayout* column = panelLayout(centre);
    column->addLayout(bar);
    column->addWidget(grid_, 1);
    return centre;
}

void ImagesPage::addSelectionActions() {
    const auto add = [this](const QString& text, const std::function<void(Changeset&, ImageId)>& change) {
        QAction* action = grid_->addAction(text);
        connect(action, &QAction::triggered, this, [=, this] {
            std::vector<ImageId> ids;
            for (const QModelIndex& index : grid_->selectionModel()->selectedIndexes()) {
                ids.push_back(images_.imageAt(index.row()));
            }
            if (!ids.empty()) {
                document_.editImages(text, ids, change);
            }
        });
    };
    add(tr("Mark done"), [](Changeset& changes, ImageId id) { changes.setState(id, ImageState::Done); });
    add(tr("Mark in progress"),
        [](Changeset& changes, ImageId id) { changes.setState(id, ImageState::InProgress); });
    for (const Split split : allSplits) {
        add(tr("Move to %1").arg(splitName(split)),
            [split](Changeset& changes, ImageId id) { changes.setSplit(id, split); });
    }
    add(tr("Remove from project"), [](Changeset& changes, ImageId id) { changes.removeImage(id); });
    grid_->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void ImagesPage::refresh() {
    const int all = static_cast<int>(document_.images().size());
    setCurrentIndex(all == 0 ? 0 : 1);
    count_->setText(images_.rowCount() == all
                        ? tr("%Ln image(s)", nullptr, all)
                        : tr("%L1 of %Ln image(s)", nullptr, all).arg(images_.rowCount()));
}

} // namespace boxwright
