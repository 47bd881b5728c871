#include "widgets/theme/painting.h"

#include <QPainterStateGuard>

#include <cmath>

namespace boxwright {

QColor mixed(const QColor& from, const QColor& to, double share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(alpha);
    return colour;
}

QColor inkOn(const QColor& background) {
    const auto linear = [](double channel) { return std::pow(channel, 2.2); };
    const double luminance = 0.2126 * linear(background.redF()) + 0.7152 * linear(background.greenF()) +
                             0.0722 * linear(background.blueF());
    return luminance > 0.18 ? Qt::black : Qt::white;
}

QFont scaledFont(QFont font, double factor, QFont::Weight weight) {
    if (font.pixelSize() > 0) {
        font.setPixelSize(qRound(font.pixelSize() * factor));
    } else {
        font.setPointSizeF(font.pointSizeF() * factor);
    }
    font.setWeight(weight);
    return font;
}

QFont smallFont(const QFont& font, QFont::Weight weight) {
    return scaledFont(font, 0.9, weight);
}

void paintPanel(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& border,
                double radius) {
    const QPainterStateGuard guard(&painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool bordered = border.alpha() > 0;
    const double inset = bordered ? 0.5 : 0;
    painter.setPen(bordered ? QPen(border) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
}

void paintIcon(QPainter& painter, const QRect& rect, const QIcon& icon, const QColor& colour) {
    QPixmap shape = icon.pixmap(rect.size(), painter.device()->devicePixelRatio());
    if (shape.isNull()) {
        return;
    }
    QPainter tint(&shape);
    tint.setCompositionMode(QPainter::CompositionMode_SourceIn);
    tint.fillRect(QRect({}, rect.size()), colour);
    tint.end();
    painter.drawPixmap(rect.topLeft(), shape);
}

} // namespace boxwright
