#include "widgets/canvas/viewport.h"

namespace boxwright {

Viewport Viewport::fitting(Size imageSize, const Box& region, const QRectF& frame) {
    Viewport view{imageSize};
    if (!region.isEmpty()) {
        view.scale = std::min(std::max(frame.width(), 1.0) / region.width(),
                              std::max(frame.height(), 1.0) / region.height());
        view.pin({region.centreX(), region.centreY()}, frame.center());
    }
    return view;
}

QRectF Viewport::widgetFromImage(const Box& box) const {
    return {widgetFromImage(QPointF(box.left, box.top)), widgetFromImage(QPointF(box.right, box.bottom))};
}

void Viewport::keepInSight(const QRectF& frame) {
    const auto kept = [](double start, double length, double low, double high) {
        const double showing = std::min({48.0, length, high - low});
        return std::min(std::max(start, low + showing - length), high - showing);
    };
    const QRectF image = imageRect();
    origin = {kept(image.left(), image.width(), frame.left(), frame.right()),
              kept(image.top(), image.height(), frame.top(), frame.bottom())};
}

} // namespace boxwright
