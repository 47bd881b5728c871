#include "widgets/canvas/image_tile.h"

#include "widgets/canvas/overlay_painter.h"
#include "widgets/theme/painting.h"

namespace boxwright {

ImageTile::ImageTile(QWidget* parent) : QAbstractButton(parent) {
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("Image with boxes"));
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void ImageTile::setImage(const QImage& pixels, Size imageSize) {
    picture_ = Picture(pixels);
    imageSize_ = imageSize;
    updateGeometry();
    update();
}

void ImageTile::setBoxes(std::vector<OverlayBox> boxes) {
    boxes_ = std::move(boxes);
    update();
}

void ImageTile::setGrid(OverlayGrid grid) {
    grid_ = std::move(grid);
    update();
}

int ImageTile::heightForWidth(int width) const {
    const double aspect =
        imageSize_.isEmpty() ? 0.75 : static_cast<double>(imageSize_.height) / imageSize_.width;
    return qRound(width * std::min(aspect, 1.0));
}

void ImageTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintMiniature(painter, rect(), picture_, imageSize_, boxes_, palette(), grid_);
    if (hasFocus()) {
        paintPanel(painter, rect(), Qt::transparent, palette().color(QPalette::Link));
    }
}

} // namespace boxwright
