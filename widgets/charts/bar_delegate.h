#pragma once

#include <QStyledItemDelegate>

namespace boxwright {

/// Makes a table's column a bar chart.
class BarDelegate : public QStyledItemDelegate {
public:
    /// Holds the bar's length, from 0 to 1.
    static constexpr int lengthRole = Qt::UserRole + 200;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

} // namespace boxwright
