#include "widgets/charts/bar_delegate.h"

#include "widgets/theme/painting.h"

namespace boxwright {

void BarDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    constexpr double thickness = 10;
    QRectF bar(option.rect.left() + 4, QRectF(option.rect).center().y() - thickness / 2,
               option.rect.width() - 8, thickness);
    paintPanel(*painter, bar, withAlpha(option.palette.color(QPalette::Text), 0.06), Qt::transparent, 3);
    bar.setWidth(bar.width() * std::clamp(index.data(lengthRole).toDouble(), 0.0, 1.0));
    if (bar.width() >= 1) {
        paintPanel(*painter, bar, option.palette.color(QPalette::Link), Qt::transparent, 3);
    }
}

} // namespace boxwright
