#include "studio/review/review_model.h"

#include <QFileInfo>

#include <numeric>

namespace boxwright {
namespace {

enum Column { Name, FalseAlarms, Misses, ColumnCount };

QVariant alignmentOf(int column) {
    return QVariant::fromValue((column == Name ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
}

} // namespace

void ReviewModel::setEvaluation(Evaluation evaluation) {
    beginResetModel();
    evaluation_ = std::move(evaluation);
    countAndSort();
    endResetModel();
}

void ReviewModel::setThresholds(double confidence, double iou) {
    Q_EMIT layoutAboutToBeChanged();
    const std::vector<std::size_t> before = order_;
    options_.confidence = confidence;
    options_.iou = iou;
    countAndSort();
    const QModelIndexList from = persistentIndexList();
    QModelIndexList to;
    for (const QModelIndex& old : from) {
        to.append(index(static_cast<int>(std::ranges::find(order_, before[old.row()]) - order_.begin()),
                        old.column()));
    }
    changePersistentIndexList(from, to);
    Q_EMIT layoutChanged();
}

void ReviewModel::countAndSort() {
    counts_.clear();
    totals_ = {};
    for (const ScoredImage& image : evaluation_.images) {
        totals_ += counts_.emplace_back(matchImage(image, options_).counts);
    }
    order_.resize(counts_.size());
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(order_, std::greater{}, [this](std::size_t position) {
        return counts_[position].falseAlarms + counts_[position].misses;
    });
}

QModelIndex ReviewModel::indexOf(ImageId id) const {
    const auto found = std::ranges::find(
        order_, id, [this](std::size_t position) { return evaluation_.set.imageIds[position]; });
    return index(static_cast<int>(found - order_.begin()), 0);
}

int ReviewModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int ReviewModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ReviewModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(index.column());
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    const std::size_t position = positionAt(index.row());
    if (index.column() == Name) {
        return QFileInfo(evaluation_.set.dataset.images[position].path).fileName();
    }
    return index.column() == FalseAlarms ? counts_[position].falseAlarms : counts_[position].misses;
}

QVariant ReviewModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{tr("Worst first"), tr("False"), tr("Missed")}.value(section);
    }
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace boxwright
