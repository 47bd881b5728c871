#include "widgets/grid/thumbnail_grid.h"

#include "widgets/canvas/overlay_painter.h"
#include "widgets/theme/painting.h"
#include "widgets/theme/theme.h"

#include <QPainterStateGuard>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <ranges>

namespace boxwright {
namespace {

/// Between a cell's edge and its highlight, and between that and the picture.
constexpr int gap = 2;
constexpr int padding = 6;

QSize pictureSize(int cellWidth) {
    const int width = cellWidth - 2 * (gap + padding);
    return {width, width * 3 / 4};
}

class ThumbnailDelegate final : public QStyledItemDelegate {
public:
    explicit ThumbnailDelegate(QListView* view) : QStyledItemDelegate(view), view_(view) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override {
        return view_->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QPainterStateGuard guard(painter);
        const QPalette& palette = option.palette;
        const QRect card = option.rect.adjusted(gap, gap, -gap, -gap);
        paintHighlight(*painter, option, card);

        const auto thumbnail = index.data(ThumbnailGrid::thumbnailRole).value<Thumbnail>();
        const QRect frame(card.topLeft() + QPoint(padding, padding), pictureSize(option.rect.width()));
        Picture picture(thumbnail.pixels);
        paintMiniature(*painter, frame, picture, thumbnail.imageSize, thumbnail.boxes, palette);
        if (thumbnail.unreadable) {
            paintIcon(*painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {28, 28}, frame),
                      themedIcon("warning"), palette.color(QPalette::PlaceholderText));
        }

        QRect line(frame.left(), frame.bottom() + padding, frame.width(), option.fontMetrics.height() + 2);
        const auto write = [&](const QString& text, const QFont& font, QPalette::ColorRole role,
                               Qt::TextElideMode elide) {
            painter->setFont(font);
            painter->setPen(palette.color(role));
            painter->drawText(line, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine,
                              painter->fontMetrics().elidedText(text, elide, line.width()));
            line.translate(0, line.height() - 1);
        };
        // File names tend to differ at their ends.
        write(index.data().toString(), option.font, QPalette::Text, Qt::ElideMiddle);
        write(thumbnail.caption, smallFont(option.font), QPalette::PlaceholderText, Qt::ElideRight);
    }

private:
    static void paintHighlight(QPainter& painter, const QStyleOption& option, const QRect& card) {
        const QPalette& palette = option.palette;
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const double hover = option.state.testFlag(QStyle::State_MouseOver) ? 0.05 : 0;
        const QColor fill =
            selected ? palette.color(QPalette::Highlight) : withAlpha(palette.color(QPalette::Text), hover);
        const bool outlined = selected || option.state.testFlag(QStyle::State_HasFocus);
        paintPanel(painter, card, fill, withAlpha(palette.color(QPalette::Link), outlined ? 1 : 0),
                   cardRadius + 2);
    }

    QListView* view_;
};

} // namespace

ThumbnailGrid::ThumbnailGrid(QWidget* parent) : QListView(parent) {
    setAccessibleName(tr("Images"));
    // IconMode would look the same, but builds a spatial index of every row.
    setFlow(LeftToRight);
    setWrapping(true);
    setSelectionRectVisible(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setItemDelegate(new ThumbnailDelegate(this));
    setFrameShape(NoFrame);
    viewport()->setBackgroundRole(QPalette::Window);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(32);
    // A bar that came and went would change the cells' size, and so the need for it.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

std::vector<int> ThumbnailGrid::selectedRows() const {
    std::vector<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        rows.append_range(std::views::iota(range.top(), range.bottom() + 1));
    }
    std::ranges::sort(rows);
    return rows;
}

void ThumbnailGrid::resizeEvent(QResizeEvent* event) {
    // The view wraps a cell that touches its right edge.
    const int room = std::max(viewport()->width() - 1, narrowestCell_ / 2);
    const int width = room / std::max(1, room / narrowestCell_);
    const int textHeight = 2 * (fontMetrics().height() + 1);
    setGridSize({width, pictureSize(width).height() + textHeight + 2 * gap + 3 * padding});
    QListView::resizeEvent(event);
}

} // namespace boxwright
