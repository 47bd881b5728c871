#include "widgets/charts/plot_cursor.h"

#include "widgets/theme/painting.h"

#include <QMouseEvent>

namespace boxwright {

PlotCursor::PlotCursor(std::function<ChartReading(double)> read) : read_(std::move(read)) {
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFont(smallFont(font()));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("Chart"));
}

void PlotCursor::setNote(const QString& note, Qt::Alignment alignment) {
    note_ = note;
    noteAlignment_ = alignment;
    update();
}

QRect PlotCursor::band() const {
    constexpr int shortest = 8;
    if (!zooms_ || !press_ || !pointer_) {
        return {};
    }
    const QRect dragged = QRect::span(*press_, *pointer_) & rect();
    if (dragged.width() < shortest) {
        return {};
    }
    return dragged.height() < shortest ? QRect(dragged.left(), 0, dragged.width(), height()) : dragged;
}

void PlotCursor::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect(), noteAlignment_.toInt(), note_);
    if (const QRect dragged = band(); !dragged.isEmpty()) {
        const QColor accent = palette().color(QPalette::Link);
        paintPanel(painter, dragged, withAlpha(accent, 0.14), accent, 0);
    } else if (const ChartReading nearest = reading(); !nearest.values.isEmpty()) {
        paintReading(painter, nearest);
    }
}

void PlotCursor::paintReading(QPainter& painter, const ChartReading& reading) const {
    constexpr int padding = 6;
    constexpr int indent = 11;
    const auto paintDot = [&](QPointF centre, double radius, const QColor& colour) {
        paintPanel(painter, {centre - QPointF(radius, radius), QSizeF(radius, radius) * 2}, colour,
                   Qt::transparent, radius);
    };
    const QFontMetrics metrics = fontMetrics();
    painter.fillRect(QRectF(qRound(reading.x), 0, 1, height()), palette().mid());
    int textWidth = metrics.horizontalAdvance(reading.heading);
    for (const ChartReading::Value& value : reading.values) {
        paintDot(value.position, 5, palette().color(QPalette::Base));
        paintDot(value.position, 3.5, value.colour);
        textWidth = std::max(textWidth, indent + metrics.horizontalAdvance(value.text));
    }

    // The box keeps to the side that is further from the mouse.
    QRect box(0, 0, std::min(textWidth + 2 * padding, width()),
              metrics.height() * (static_cast<int>(reading.values.size()) + 1) + padding);
    box.moveLeft(reading.x > width() / 2.0 ? 0 : width() - box.width());
    paintPanel(painter, box, withAlpha(palette().color(QPalette::ToolTipBase), 0.94),
               palette().color(QPalette::Mid));
    QRect row(box.left() + padding, padding / 2, textWidth, metrics.height());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(row, Qt::TextSingleLine, reading.heading);
    painter.setPen(palette().color(QPalette::ToolTipText));
    for (const ChartReading::Value& value : reading.values) {
        row.translate(0, row.height());
        paintDot({row.left() + 3.0, QRectF(row).center().y()}, 3, value.colour);
        painter.drawText(row.adjusted(indent, 0, padding, 0), Qt::TextSingleLine, value.text);
    }
}

void PlotCursor::mousePressEvent(QMouseEvent* event) {
    press_ = event->button() == Qt::LeftButton ? std::optional(event->pos()) : std::nullopt;
    if (event->button() == Qt::RightButton) {
        Q_EMIT resetRequested();
    }
}

void PlotCursor::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->pos();
    update();
}

void PlotCursor::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    const QRect dragged = band();
    const bool wasPressed = std::exchange(press_, std::nullopt).has_value();
    if (!dragged.isEmpty()) {
        Q_EMIT rectangleDragged(dragged);
    } else if (wasPressed) {
        Q_EMIT clicked(event->position().x());
    }
}

void PlotCursor::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    Q_EMIT resetRequested();
}

void PlotCursor::keyPressEvent(QKeyEvent* event) {
    const QPoint at = pointer_.value_or(rect().center());
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        const int step = event->modifiers().testFlag(Qt::ShiftModifier) ? 30 : 3;
        pointer_ = {std::clamp(at.x() + (event->key() == Qt::Key_Left ? -step : step), 0, width()), at.y()};
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        Q_EMIT clicked(at.x());
    } else if (event->key() == Qt::Key_Up && zooms_) {
        Q_EMIT rectangleDragged({at.x() / 2, 0, width() / 2, height()});
    } else if (event->key() == Qt::Key_Down) {
        Q_EMIT resetRequested();
    } else {
        event->ignore();
    }
    update();
}

void PlotCursor::focusInEvent(QFocusEvent* /*event*/) {
    pointer_ = rect().center();
    update();
}

void PlotCursor::focusOutEvent(QFocusEvent* event) {
    leaveEvent(event);
}

void PlotCursor::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

} // namespace boxwright
