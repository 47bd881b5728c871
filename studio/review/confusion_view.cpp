#include "studio/review/confusion_view.h"

#include "studio/review/selection.h"
#include "widgets/controls/page_layout.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/painting.h"
#include "widgets/theme/theme.h"

#include <QHeaderView>

namespace boxwright {

class ConfusionView::Model : public QAbstractTableModel {
public:
    Model(const ReviewSession& session, QObject* parent) : QAbstractTableModel(parent), session_(session) {}

    void refresh() {
        QStringList names;
        std::ranges::transform(session_.set().classes, std::back_inserter(names), &ClassRecord::name);
        names << ConfusionView::tr("(nothing)");
        if (names == names_) {
            Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, rowCount({}) - 1));
            return;
        }
        beginResetModel();
        names_ = names;
        endResetModel();
    }

    [[nodiscard]] int classAt(int section) const {
        return section + 1 == names_.size() ? background : section;
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(names_.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override { return rowCount(parent); }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        return role == Qt::DisplayRole   ? names_.value(section)
               : role == Qt::ToolTipRole ? plainToolTip(names_.value(section))
                                         : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid() || session_.evaluation() == nullptr ||
            session_.set().classCount() + 1 != names_.size()) {
            return {};
        }
        const Breakdown& breakdown = session_.assessment().breakdown();
        const int label = classAt(index.row());
        const int predicted = classAt(index.column());
        const int count = breakdown.confusion(label, predicted);
        if (count == 0) {
            return {};
        }
        switch (role) {
        case Qt::DisplayRole:
            return count;
        case Qt::TextAlignmentRole:
            return QVariant::fromValue(Qt::Alignment(Qt::AlignCenter));
        case Qt::ToolTipRole:
            return plainToolTip(Selection::confusion(session_.set(), label, predicted).title);
        case Qt::BackgroundRole:
            return QBrush(withAlpha(matchColour(label == predicted        ? MatchKind::TruePositive
                                                : predicted == background ? MatchKind::FalseNegative
                                                                          : MatchKind::FalsePositive),
                                    0.1 + 0.55 * breakdown.confusionShare(label, predicted)));
        default:
            return {};
        }
    }

private:
    const ReviewSession& session_;
    QStringList names_;
};

ConfusionView::ConfusionView(const ReviewSession& session)
    : session_(session), model_(new Model(session, this)) {
    setAccessibleName(tr("Confusion matrix"));
    setModel(model_);
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(SingleSelection);
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setTextElideMode(Qt::ElideRight);
        header->setHighlightSections(false);
        header->setSectionsClickable(false);
    }
    horizontalHeader()->setMinimumSectionSize(56);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->setMaximumWidth(140);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    connect(this, &QTableView::clicked, this, &ConfusionView::choose);
    onEnter(*this, [this] { choose(currentIndex()); });
}

void ConfusionView::refresh() {
    constexpr int mostInView = 14;
    model_->refresh();
    setFixedHeight(horizontalHeader()->sizeHint().height() +
                   style()->pixelMetric(QStyle::PM_ScrollBarExtent) +
                   std::min(mostInView, model_->rowCount({})) * verticalHeader()->defaultSectionSize());
}

void ConfusionView::choose(const QModelIndex& index) {
    if (index.data().isValid()) {
        Q_EMIT cellChosen(model_->classAt(index.row()), model_->classAt(index.column()));
    }
}

} // namespace boxwright
