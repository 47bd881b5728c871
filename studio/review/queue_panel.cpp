#include "studio/review/queue_panel.h"

#include "widgets/controls/page_layout.h"
#include "widgets/theme/controls.h"

#include <QHeaderView>

#include <ranges>

namespace boxwright {
namespace {

constexpr int standingChoices = 3;

} // namespace

QueuePanel::QueuePanel(QueueModel& model, const ReviewSession& session)
    : model_(model),
      selections_{Selection::errorsToJudge(), Selection::labelMistakes(), Selection::judged()},
      count_(hintLabel()) {
    choice_->setObjectName("reviewChoice");
    choice_->setAccessibleName(tr("What the queue holds"));
    choice_->setToolTip(tr("Chooses the objects to go through"));
    choice_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Selection& selection : selections_) {
        choice_->addItem(selection.title);
    }
    list_->setObjectName("reviewList");
    list_->setAccessibleName(tr("Queue"));
    list_->setModel(&model);
    list_->setHeaderHidden(true);
    makePlain(*list_);
    list_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(1, QHeaderView::Stretch);

    QVBoxLayout* column = panelLayout(this);
    column->setContentsMargins({});
    column->addWidget(choice_);
    column->addWidget(list_);
    column->addWidget(count_);

    connect(choice_, &QComboBox::currentIndexChanged, this, &QueuePanel::choose);
    connect(&model, &QueueModel::modelReset, this, &QueuePanel::keepPlace);
    connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid()) {
                    row_ = current.row();
                    key_ = model_.keyAt(row_);
                    Q_EMIT currentChanged();
                }
            });
    connect(&session, &ReviewSession::emptied, this, [this] {
        row_ = 0;
        key_.reset();
    });
}

std::optional<QueueItem> QueuePanel::currentItem() const {
    const QModelIndex index = list_->currentIndex();
    return index.isValid() ? std::optional(model_.itemAt(index.row())) : std::nullopt;
}

void QueuePanel::select(const Selection& selection) {
    const QSignalBlocker quiet(choice_);
    selections_.resize(standingChoices);
    selections_.push_back(selection);
    choice_->removeItem(standingChoices);
    choice_->addItem(selection.title);
    choice_->setCurrentIndex(standingChoices);
    choose(standingChoices);
}

void QueuePanel::choose(int index) {
    row_ = 0;
    key_.reset();
    model_.select(selections_.at(index));
}

void QueuePanel::keepPlace() {
    const int shown = model_.rowCount();
    count_->setText(shown < model_.total()
                        ? tr("The first %L1 of %Ln item(s)", nullptr, model_.total()).arg(shown)
                        : tr("%Ln item(s)", nullptr, shown));
    if (shown == 0) {
        Q_EMIT currentChanged();
        return;
    }
    // When the item is settled, the next one has moved into its row.
    goTo((key_ ? model_.rowOf(*key_) : std::nullopt).value_or(std::min(row_, shown - 1)));
}

void QueuePanel::goTo(int row) {
    list_->setCurrentIndex(model_.index(row, 0));
}

void QueuePanel::follow(const BoxRef& ref) {
    for (int row = 0; row < model_.rowCount(); ++row) {
        if (ref == model_.itemAt(row)) {
            goTo(row);
            return;
        }
    }
}

void QueuePanel::rememberPlace() {
    if (key_) {
        judged_.push_back(*key_);
    }
}

void QueuePanel::returnTo(ImageId image) {
    for (const QueueModel::Key& key : judged_ | std::views::reverse) {
        if (const std::optional<int> row = key.image == image ? model_.rowOf(key) : std::nullopt;
            row && row != list_->currentIndex().row()) {
            goTo(*row);
            return;
        }
    }
    if (const std::optional<int> row = model_.firstRowOf(image); row && (!key_ || key_->image != image)) {
        goTo(*row);
    }
}

} // namespace boxwright
