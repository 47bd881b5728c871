#include "studio/detect/result_browser.h"

#include "widgets/controls/page_layout.h"
#include "widgets/grid/thumbnail_grid.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/theme.h"

#include <QSortFilterProxyModel>

#include <ranges>

namespace boxwright {
namespace {

/// In the order of their lists. The model's classes follow the filters.
enum Filter { All, WithObjects, WithoutObjects, FirstClass };
enum Order { AsFound, MostObjects, Surest, LeastSure };

} // namespace

class ResultBrowser::Arrangement : public QSortFilterProxyModel {
public:
    Arrangement(DetectSession& session, QObject* parent) : QSortFilterProxyModel(parent), session_(session) {
        setSourceModel(&session);
    }

    void choose(int filter, int order) {
        filter_ = filter;
        order_ = order;
        invalidate();
        sort(order == AsFound ? -1 : 0);
    }

protected:
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override {
        return filter_ == All || (filter_ == WithoutObjects) == boxesAt(row).empty();
    }

    [[nodiscard]] bool lessThan(const QModelIndex& left, const QModelIndex& right) const override {
        return std::pair(keyOf(left.row()), left.row()) < std::pair(keyOf(right.row()), right.row());
    }

private:
    /// Best first, and only of the class that is chosen, if one is.
    [[nodiscard]] std::vector<Detection> boxesAt(int row) const {
        std::vector<Detection> boxes = session_.detectionsAt(row);
        std::erase_if(boxes, [this](const Detection& box) {
            return filter_ >= FirstClass && box.classIndex != filter_ - FirstClass;
        });
        return boxes;
    }

    /// Results without boxes come last.
    [[nodiscard]] double keyOf(int row) const {
        const std::vector<Detection> boxes = boxesAt(row);
        if (boxes.empty()) {
            return 2;
        }
        return order_ == MostObjects ? -static_cast<double>(boxes.size())
               : order_ == Surest    ? -boxes.front().score
                                     : boxes.back().score;
    }

    const DetectSession& session_;
    int filter_ = All;
    int order_ = AsFound;
};

ResultBrowser::ResultBrowser(Document& document, DetectSession& session)
    : document_(document),
      session_(session),
      arrangement_(new Arrangement(session, this)),
      grid_(new ThumbnailGrid) {
    filter_->setObjectName("detectFilter");
    filter_->setAccessibleName(tr("Show"));
    filter_->setToolTip(tr("Which results to show"));
    order_->setObjectName("detectOrder");
    order_->setAccessibleName(tr("Order"));
    order_->setToolTip(tr("Results with an unsure box are often the most useful to label"));
    order_->addItems({tr("As found"), tr("Most objects"), tr("Surest"), tr("Least sure")});
    grid_->setObjectName("detectList");
    grid_->setAccessibleName(tr("Images and frames"));
    grid_->setNarrowestCell(120);
    grid_->setModel(arrangement_);
    addSelected_->setObjectName("addSelected");
    addShown_->setObjectName("addShown");

    auto* choices = new QHBoxLayout;
    for (QComboBox* box : {filter_, order_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choices->addWidget(box, 1);
        connect(box, &QComboBox::currentIndexChanged, this, &ResultBrowser::rearrange);
    }
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {addSelected_, addShown_}) {
        button->setToolTip(
            tr("Adds them to the project, with their boxes as suggestions. Photos stay where they are."));
        buttons->addWidget(button);
    }
    QVBoxLayout* column = panelLayout(this);
    column->setContentsMargins({});
    column->addLayout(choices);
    column->addWidget(grid_, 1);
    column->addWidget(headingLabel(tr("Add to the project")));
    column->addLayout(buttons);

    connect(&session, &DetectSession::modelReset, this, &ResultBrowser::listFilters);
    connect(&session, &DetectSession::rowsInserted, this,
            [this](const QModelIndex& /*parent*/, int first) { followSearch(first); });
    connect(&session, &DetectSession::changed, this, &ResultBrowser::updateButtons);
    connect(&session, &DetectSession::thumbnailLoaded, grid_->viewport(), qOverload<>(&QWidget::update));
    connect(&document, &Document::changed, this, &ResultBrowser::updateButtons);
    connect(grid_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &ResultBrowser::currentChanged);
    connect(grid_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ResultBrowser::updateButtons);
    connect(addSelected_, &QPushButton::clicked, this, [this] { add(grid_->selectedRows()); });
    connect(addShown_, &QPushButton::clicked, this,
            [this] { add({std::from_range, std::views::iota(0, arrangement_->rowCount())}); });
    listFilters();
}

int ResultBrowser::currentRow() const {
    return arrangement_->mapToSource(grid_->currentIndex()).row();
}

void ResultBrowser::listFilters() {
    const QSignalBlocker quiet(filter_);
    filter_->clear();
    filter_->addItems({tr("All"), tr("With objects"), tr("Without objects")});
    for (int index = 0; const std::string& name : session_.report().model.classNames) {
        filter_->addItem(swatchIcon(categoryColour(index++)), QString::fromStdString(name));
    }
    rearrange();
}

void ResultBrowser::rearrange() {
    arrangement_->choose(filter_->currentIndex(), order_->currentIndex());
    grid_->setCurrentIndex(arrangement_->index(0, 0));
    updateButtons();
}

void ResultBrowser::followSearch(int firstNewRow) {
    if (currentRow() < 0 || (currentRow() == firstNewRow - 1 && order_->currentIndex() == AsFound)) {
        grid_->setCurrentIndex(
            arrangement_->index(order_->currentIndex() == AsFound ? arrangement_->rowCount() - 1 : 0, 0));
    }
}

void ResultBrowser::updateButtons() {
    const auto selected = static_cast<int>(grid_->selectedRows().size());
    addSelected_->setText(tr("Selected (%L1)").arg(selected));
    addSelected_->setEnabled(selected > 0 && document_.canEdit());
    addShown_->setText(tr("All shown (%L1)").arg(arrangement_->rowCount()));
    addShown_->setEnabled(arrangement_->rowCount() > 0 && document_.canEdit());
}

void ResultBrowser::add(const std::vector<int>& shownRows) {
    std::vector<int> rows;
    rows.reserve(shownRows.size());
    for (const int row : shownRows) {
        rows.push_back(arrangement_->mapToSource(arrangement_->index(row, 0)).row());
    }
    session_.addToProject(std::move(rows));
}

} // namespace boxwright
