#include "widgets/canvas/picture.h"

#include <QPainterStateGuard>

namespace boxwright {
namespace {

/// Below this scale, square pixels come out visibly uneven.
constexpr double crispFromScale = 2;

} // namespace

void Picture::paint(QPainter& painter, const Viewport& view, const QRectF& frame) {
    const QRectF whole = view.imageRect();
    const QRectF visible = whole & frame;
    if (isNull() || visible.isEmpty()) {
        return;
    }
    const QImage& pixels = copyFor(whole.width() * painter.device()->devicePixelRatio());
    const QTransform widgetFromPixels(whole.width() / pixels.width(), 0, 0, whole.height() / pixels.height(),
                                      whole.left(), whole.top());
    const QRect source = widgetFromPixels.inverted().mapRect(visible).toAlignedRect() & pixels.rect();
    const QPainterStateGuard guard(&painter);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, view.scale < crispFromScale);
    painter.drawImage(widgetFromPixels.mapRect(QRectF(source)), pixels, source);
}

const QImage& Picture::copyFor(double deviceWidth) {
    std::size_t level = 0;
    for (; halvings_[level].width() >= 2 * std::max(deviceWidth, 1.0); ++level) {
        if (level + 1 == halvings_.size()) {
            const QSize half = (halvings_[level].size() / 2).expandedTo({1, 1});
            halvings_.push_back(
                halvings_[level].scaled(half, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        }
    }
    return halvings_[level];
}

} // namespace boxwright
