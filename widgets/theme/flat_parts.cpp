#include "widgets/theme/flat_parts.h"

#include "widgets/theme/painting.h"

#include <QAbstractScrollArea>
#include <QDateTime>
#include <QPainterStateGuard>
#include <QTimer>
#include <QWidget>

#include <cmath>
#include <numbers>

namespace boxwright::flat {
namespace {

bool isEnabled(const QStyleOption& option) {
    return option.state.testFlag(QStyle::State_Enabled);
}

/// How far a fill moves towards the text colour under the mouse.
double emphasis(const QStyleOption& option) {
    if (!isEnabled(option)) {
        return 0;
    }
    if (option.state.testFlag(QStyle::State_Sunken)) {
        return 0.14;
    }
    return option.state.testFlag(QStyle::State_MouseOver) ? 0.07 : 0;
}

void paintStroke(QPainter& painter, const QPolygonF& points, const QColor& colour, double width) {
    const QPainterStateGuard guard(&painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
}

/// Points down, or up when `size` is negative.
void paintChevron(QPainter& painter, QPointF centre, double size, const QColor& colour) {
    const QPolygonF points{{-size, -size / 2}, {0, size / 2}, {size, -size / 2}};
    paintStroke(painter, points.translated(centre), colour, 1.4);
}

void paintPill(QPainter& painter, const QRectF& rect, const QColor& colour) {
    if (!rect.isEmpty()) {
        paintPanel(painter, rect, colour, Qt::transparent, std::min(rect.width(), rect.height()) / 2);
    }
}

/// Each paint of a busy bar asks for the next, so the animation ends when the bar is hidden or gets a range.
void requestNextFrame(QObject* styleObject) {
    auto* widget = qobject_cast<QWidget*>(styleObject);
    if (!widget) {
        return;
    }
    auto* timer = widget->findChild<QTimer*>("nextFrame");
    if (!timer) {
        timer = new QTimer(widget);
        timer->setObjectName("nextFrame");
        timer->setSingleShot(true);
        timer->callOnTimeout(widget, qOverload<>(&QWidget::update));
    }
    timer->start(33);
}

} // namespace

void paintButton(QPainter& painter, const QStyleOption& option, bool primary) {
    const QPalette& palette = option.palette;
    const bool checked = option.state.testFlag(QStyle::State_On);
    const bool filled = primary && isEnabled(option);
    const auto plainRole = checked ? QPalette::Highlight : QPalette::Button;
    const QColor fill = mixed(palette.color(filled ? QPalette::Accent : plainRole),
                              palette.color(QPalette::Text), emphasis(option));
    paintPanel(painter, option.rect, fill,
               filled ? fill : palette.color(checked ? QPalette::Link : QPalette::Mid));
}

void paintButtonLabel(QPainter& painter, const QStyleOptionButton& option, bool primary) {
    const bool filled = primary && isEnabled(option);
    const QColor ink = option.palette.color(filled ? QPalette::BrightText : QPalette::ButtonText);
    QRect text = option.rect;
    if (option.features.testFlag(QStyleOptionButton::HasMenu)) {
        text.adjust(0, 0, -12, 0);
    }
    if (!option.icon.isNull()) {
        const int textWidth = option.fontMetrics.size(Qt::TextShowMnemonic, option.text).width();
        const int lead = option.iconSize.width() + (option.text.isEmpty() ? 0 : 6);
        const int left = text.left() + (text.width() - lead - textWidth) / 2;
        const QRect icon({left, text.top() + (text.height() - option.iconSize.height()) / 2},
                         option.iconSize);
        if (filled) {
            paintIcon(painter, icon, option.icon, ink);
        } else {
            option.icon.paint(&painter, icon, Qt::AlignCenter,
                              isEnabled(option) ? QIcon::Normal : QIcon::Disabled);
        }
        text = QRect(left + lead, text.top(), textWidth, text.height());
    }
    const QPainterStateGuard guard(&painter);
    painter.setPen(ink);
    painter.drawText(text, Qt::AlignCenter | Qt::TextShowMnemonic | Qt::TextDontClip, option.text);
}

void paintToolButton(QPainter& painter, const QStyleOption& option) {
    if (option.state.testFlag(QStyle::State_On)) {
        paintPanel(painter, option.rect, option.palette.color(QPalette::Highlight));
    }
    paintPanel(painter, option.rect, withAlpha(option.palette.color(QPalette::Text), emphasis(option)));
}

void paintIndicator(QPainter& painter, const QStyleOption& option, bool round) {
    const QPalette& palette = option.palette;
    const double side = std::min(option.rect.width(), option.rect.height());
    const QPointF centre = QRectF(option.rect).center();
    const QRectF rect(centre - QPointF(side, side) / 2, QSizeF(side, side));
    const double radius = round ? side / 2 : 4;
    if (!option.state.testAnyFlags(QStyle::State_On | QStyle::State_NoChange)) {
        paintPanel(painter, rect,
                   mixed(palette.color(QPalette::Base), palette.color(QPalette::Text), emphasis(option)),
                   mixed(palette.color(QPalette::Mid), palette.color(QPalette::Text), 0.25), radius);
        return;
    }
    paintPanel(painter, rect, palette.color(QPalette::Accent), Qt::transparent, radius);
    if (round) {
        paintPill(painter, {centre - QPointF(3, 3), QSizeF(6, 6)}, Qt::white);
    } else {
        const QPolygonF mark = option.state.testFlag(QStyle::State_On)
                                   ? QPolygonF{{-3.5, 0}, {-1, 2.5}, {3.5, -2.5}}
                                   : QPolygonF{{-3.5, 0}, {3.5, 0}};
        paintStroke(painter, mark.translated(centre), Qt::white, 1.8);
    }
}

void paintFocusRing(QPainter& painter, const QStyleOption& option) {
    if (option.state.testFlag(QStyle::State_KeyboardFocusChange)) {
        // The text colour shows on accent fills as well as on plain ones.
        paintPanel(painter, option.rect, Qt::transparent,
                   withAlpha(option.palette.color(QPalette::Text), 0.6), 4);
    }
}

void paintField(QPainter& painter, const QStyleOption& option) {
    const QPalette& palette = option.palette;
    const bool hovered = option.state.testFlags(QStyle::State_Enabled | QStyle::State_MouseOver);
    const QColor resting =
        mixed(palette.color(QPalette::Mid), palette.color(QPalette::Text), hovered ? 0.2 : 0);
    paintPanel(painter, option.rect, palette.color(QPalette::Base),
               option.state.testFlag(QStyle::State_HasFocus) ? palette.color(QPalette::Link) : resting);
}

void paintComboBox(QPainter& painter, const QStyleOption& option, const QRect& arrow) {
    paintField(painter, option);
    paintChevron(painter, QRectF(arrow).center() - QPointF(3, 0), 4,
                 option.palette.color(QPalette::PlaceholderText));
}

void paintSpinBox(QPainter& painter, const QStyleOptionSpinBox& option, const QRect& up, const QRect& down) {
    paintField(painter, option);
    if (option.buttonSymbols == QAbstractSpinBox::NoButtons) {
        return;
    }
    const auto ink = [&](QAbstractSpinBox::StepEnabledFlag step, QStyle::SubControl part) {
        if (!option.stepEnabled.testFlag(step)) {
            return option.palette.color(QPalette::Mid);
        }
        return option.palette.color(option.activeSubControls == part ? QPalette::Link
                                                                     : QPalette::PlaceholderText);
    };
    paintChevron(painter, QRectF(up).center() + QPointF(-2, 2), -3,
                 ink(QAbstractSpinBox::StepUpEnabled, QStyle::SC_SpinBoxUp));
    paintChevron(painter, QRectF(down).center() + QPointF(-2, -2), 3,
                 ink(QAbstractSpinBox::StepDownEnabled, QStyle::SC_SpinBoxDown));
}

void paintSlider(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle) {
    const QPalette& palette = option.palette;
    const bool horizontal = option.orientation == Qt::Horizontal;
    const QPointF centre(QRectF(horizontal ? handle : option.rect).center().x(),
                         QRectF(horizontal ? option.rect : handle).center().y());
    const QRectF groove = horizontal ? QRectF(option.rect.left(), centre.y() - 2, option.rect.width(), 4)
                                     : QRectF(centre.x() - 2, option.rect.top(), 4, option.rect.height());
    const QPointF across = horizontal ? QPointF(0, 2) : QPointF(2, 0);
    paintPill(painter, groove, palette.color(QPalette::Mid));
    paintPill(painter,
              option.upsideDown ? QRectF(centre - across, groove.bottomRight())
                                : QRectF(groove.topLeft(), centre + across),
              palette.color(QPalette::Accent));
    const auto paintDisc = [&](double radius, const QColor& colour) {
        paintPill(painter, {centre - QPointF(radius, radius), QSizeF(radius, radius) * 2}, colour);
    };
    const bool focused = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    paintDisc(8, palette.color(focused ? QPalette::Text : QPalette::Accent));
    paintDisc(emphasis(option) > 0 ? 4 : 5.5, isEnabled(option) ? Qt::white : palette.color(QPalette::Base));
}

void paintScrollBar(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle) {
    // A scroll bar promises to paint all of itself, so it takes on the background of what it scrolls.
    QPalette::ColorRole background = QPalette::Window;
    if (const auto* bar = qobject_cast<QWidget*>(option.styleObject); bar && bar->parent()) {
        if (const auto* area = qobject_cast<QAbstractScrollArea*>(bar->parent()->parent())) {
            background = area->viewport()->backgroundRole();
        }
    }
    painter.fillRect(option.rect, option.palette.brush(background));
    if (option.maximum > option.minimum) {
        const double inset = emphasis(option) > 0 ? 2 : 3;
        paintPill(painter, QRectF(handle).adjusted(inset, inset, -inset, -inset),
                  withAlpha(option.palette.color(QPalette::Text), 0.24 + 2 * emphasis(option)));
    }
}

void paintProgressBar(QPainter& painter, const QStyleOptionProgressBar& option) {
    QRectF groove(option.rect.left(), option.rect.center().y() - 2, option.rect.width(), 6);
    if (option.textVisible && !option.text.isEmpty()) {
        const QFontMetrics& metrics = option.fontMetrics;
        groove.adjust(
            0, 0, -8 - std::max(metrics.horizontalAdvance(option.text), metrics.horizontalAdvance("100%")),
            0);
        const QPainterStateGuard guard(&painter);
        painter.setPen(option.palette.color(QPalette::PlaceholderText));
        painter.drawText(option.rect, Qt::AlignRight | Qt::AlignVCenter, option.text);
    }
    paintPill(painter, groove, option.palette.color(QPalette::Mid));
    QRectF chunk = groove;
    if (const double range = static_cast<double>(option.maximum) - option.minimum; range > 0) {
        chunk.setWidth(groove.width() * (static_cast<double>(option.progress) - option.minimum) / range);
    } else {
        constexpr int period = 2000;
        const double phase = 2 * std::numbers::pi * (QDateTime::currentMSecsSinceEpoch() % period) / period;
        chunk.setWidth(groove.width() * 0.3);
        chunk.translate((groove.width() - chunk.width()) * (1 + std::sin(phase)) / 2, 0);
        requestNextFrame(option.styleObject);
    }
    paintPill(painter, chunk, option.palette.color(QPalette::Accent));
}

void paintTab(QPainter& painter, const QStyleOption& option) {
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    if (selected || emphasis(option) > 0) {
        paintPill(painter, QRectF(option.rect).adjusted(6, option.rect.height() - 4, -6, -2),
                  option.palette.color(selected ? QPalette::Link : QPalette::Mid));
    }
}

void paintHairline(QPainter& painter, const QStyleOption& option, Qt::Edge edge) {
    const QRect& rect = option.rect;
    painter.fillRect(rect.left(), edge == Qt::TopEdge ? rect.top() : rect.bottom(), rect.width(), 1,
                     option.palette.midlight());
}

} // namespace boxwright::flat
