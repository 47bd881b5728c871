#pragma once

#include "widgets/canvas/viewport.h"

#include <QImage>
#include <QPainter>

#include <vector>

namespace boxwright {

/// Pixels that paint in time proportional to the widget's size, whatever their own: smooth when shrunk,
/// and as crisp squares when enlarged.
class Picture {
public:
    explicit Picture(const QImage& pixels = {}) : halvings_{pixels} {}

    [[nodiscard]] bool isNull() const { return halvings_.front().isNull(); }
    /// Stretches the pixels over the view's image, and paints what falls within `frame`.
    void paint(QPainter& painter, const Viewport& view, const QRectF& frame);

private:
    /// The smallest copy that is at least `deviceWidth` wide, or else the original.
    const QImage& copyFor(double deviceWidth);

    /// The original, then copies of half the size before, made as they are needed.
    std::vector<QImage> halvings_;
};

} // namespace boxwright
