#pragma once

#include "core/base/box.h"

#include <QRectF>

namespace boxwright {

/// Where an image lies in a widget.
struct Viewport {
    Size imageSize;
    /// Widget pixels to an image pixel.
    double scale = 1;
    /// The image's top left corner in the widget.
    QPointF origin;

    /// The whole image, undistorted and centred in `frame`.
    static Viewport fitting(Size imageSize, const QRectF& frame) {
        return fitting(imageSize, Box::covering(imageSize), frame);
    }
    /// Likewise for a region of it.
    static Viewport fitting(Size imageSize, const Box& region, const QRectF& frame);

    [[nodiscard]] QPointF widgetFromImage(QPointF point) const { return origin + point * scale; }
    [[nodiscard]] QPointF imageFromWidget(QPointF point) const { return (point - origin) / scale; }
    [[nodiscard]] QRectF widgetFromImage(const Box& box) const;
    [[nodiscard]] QRectF imageRect() const { return widgetFromImage(Box::covering(imageSize)); }

    /// Shifts the image so that the two points meet.
    void pin(QPointF imagePoint, QPointF widgetPoint) { origin = widgetPoint - imagePoint * scale; }
    /// Shifts the image as little as it takes for some of it to show in `frame`.
    void keepInSight(const QRectF& frame);

    bool operator==(const Viewport&) const = default;
};

} // namespace boxwright
