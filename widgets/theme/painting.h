#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QPainter>

namespace boxwright {

inline constexpr double controlRadius = 6;
inline constexpr double cardRadius = 8;

/// `share` runs from 0, all `from`, to 1, all `to`.
QColor mixed(const QColor& from, const QColor& to, double share);
QColor withAlpha(QColor colour, double alpha);
/// Black or white, whichever contrasts more with `background`.
QColor inkOn(const QColor& background);

QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);
/// For captions, tags and axes.
QFont smallFont(const QFont& font, QFont::Weight weight = QFont::Normal);

/// A rounded rectangle whose one-pixel border lies inside `rect`.
void paintPanel(QPainter& painter, const QRectF& rect, const QColor& fill,
                const QColor& border = Qt::transparent, double radius = controlRadius);
/// The icon's shape in one colour.
void paintIcon(QPainter& painter, const QRect& rect, const QIcon& icon, const QColor& colour);

} // namespace boxwright
