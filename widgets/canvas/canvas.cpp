#include "widgets/canvas/canvas.h"

#include "widgets/canvas/overlay_painter.h"
#include "widgets/theme/painting.h"
#include "widgets/theme/theme.h"

#include <QResizeEvent>

namespace boxwright {
namespace {

/// Room around a fitted image for handles and tags, and to start a drag just outside it.
constexpr double fitMargin = 16;
constexpr double greatestZoom = 64;

} // namespace

Canvas::Canvas(QWidget* parent) : QWidget(parent), drawColour_(categoryColour(0)) {
    setAccessibleName(tr("Image canvas"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Canvas::setImage(const QImage& pixels, Size imageSize) {
    picture_ = Picture(pixels);
    setMessage({});
    if (imageSize != view_.imageSize) {
        cancelGesture();
        view_.imageSize = imageSize;
        fit();
    }
}

void Canvas::setMessage(const QString& message) {
    message_ = message;
    setAccessibleDescription(message);
    if (!message.isEmpty()) {
        cancelGesture();
    }
    discardBackdrop();
}

void Canvas::setBoxes(std::vector<OverlayBox> boxes) {
    boxes_ = std::move(boxes);
    if (gesture_ && gesture_->tool->key() != 0 && !findBox(boxes_, gesture_->tool->key())) {
        cancelGesture();
    }
    discardBackdrop();
    if (!findBox(boxes_, selection_)) {
        select(0);
    }
}

void Canvas::setAreas(std::vector<OverlayArea> areas) {
    areas_ = std::move(areas);
    discardBackdrop();
}

void Canvas::setGrid(OverlayGrid grid) {
    grid_ = std::move(grid);
    discardBackdrop();
}

void Canvas::setEditable(bool editable) {
    if (std::exchange(editable_, editable) != editable) {
        cancelGesture();
    }
}

void Canvas::setDrawColour(QColor colour) {
    drawColour_ = colour;
    update();
}

void Canvas::select(std::int64_t key) {
    if (std::exchange(selection_, key) == key) {
        return;
    }
    // Only the selected box is previewed, so a drag on another would go on unseen.
    if (gesture_ && gesture_->isDrag && gesture_->tool->key() != 0 && gesture_->tool->key() != key) {
        cancelGesture();
    }
    discardBackdrop();
    Q_EMIT selectionChanged(key);
}

Viewport Canvas::fittedView(const Box& region) const {
    return Viewport::fitting(view_.imageSize, region,
                             QRectF(rect()).adjusted(fitMargin, fitMargin, -fitMargin, -fitMargin));
}

void Canvas::fit() {
    zoomTo(Box::covering(view_.imageSize));
}

void Canvas::zoomTo(const Box& region) {
    view_ = fittedView(region);
    fitted_ = region;
    update();
}

void Canvas::zoomBy(double factor) {
    zoomAt(QRectF(rect()).center(), factor);
}

void Canvas::zoomAt(QPointF point, double factor) {
    if (!showsImage() || !(factor > 0) || factor == 1) {
        return;
    }
    const double fitted = fittedView(Box::covering(view_.imageSize)).scale;
    const QPointF anchor = view_.imageFromWidget(point);
    view_.scale = std::clamp(view_.scale * factor, std::min(fitted / 2, 1.0), std::max(fitted, greatestZoom));
    view_.pin(anchor, point);
    view_.keepInSight(rect());
    fitted_.reset();
    update();
}

void Canvas::resizeEvent(QResizeEvent* event) {
    if (fitted_) {
        zoomTo(Box(*fitted_));
    } else if (event->oldSize().isValid()) {
        const QSize growth = event->size() - event->oldSize();
        view_.origin += QPointF(growth.width(), growth.height()) / 2;
        view_.keepInSight(rect());
    }
}

void Canvas::discardBackdrop() {
    backdrop_ = {};
    updateCursor();
    update();
}

void Canvas::paintBackdrop() {
    backdrop_ = {QPixmap(size() * devicePixelRatio()), view_};
    backdrop_.pixmap.setDevicePixelRatio(devicePixelRatio());
    backdrop_.pixmap.fill(palette().color(QPalette::Dark));
    QPainter painter(&backdrop_.pixmap);
    painter.setFont(font());
    if (!showsImage()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(32, 0, -32, 0), message_, QTextOption(Qt::AlignCenter));
        return;
    }
    if (picture_.isNull()) {
        painter.fillRect(view_.imageRect() & rect(), withAlpha(palette().color(QPalette::Text), 0.06));
    }
    picture_.paint(painter, view_, rect());

    OverlayPainter overlay(painter, view_, rect());
    overlay.paintGrid(grid_);
    const OverlayBox* selected = findBox(boxes_, selection_);
    for (const OverlayArea& area : areas_) {
        overlay.paintShade(area);
    }
    // Text goes last, so that no line crosses it.
    for (const auto paint : {&OverlayPainter::paintOutline, &OverlayPainter::paintTag}) {
        for (const OverlayBox& box : boxes_) {
            if (&box != selected) {
                (overlay.*paint)(box);
            }
        }
    }
    for (const OverlayArea& area : areas_) {
        overlay.paintAreaText(area);
    }
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    if (backdrop_.view != view_ || backdrop_.pixmap.size() != size() * devicePixelRatio()) {
        paintBackdrop();
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, backdrop_.pixmap);
    if (!showsImage()) {
        return;
    }
    OverlayPainter overlay(painter, view_, rect());
    if (pointer_ && cursor().shape() == Qt::CrossCursor) {
        overlay.paintCrosshair(*pointer_);
    }
    const std::optional<Box> preview =
        gesture_ && gesture_->isDrag ? gesture_->tool->preview() : std::nullopt;
    const bool isDrawing = preview && gesture_->tool->key() == 0;
    if (const OverlayBox* selected = findBox(boxes_, selection_)) {
        OverlayBox shown = *selected;
        if (preview && !isDrawing) {
            shown.box = *preview;
        }
        overlay.paintSelected(shown, editable_ && !isDrawing);
    }
    if (isDrawing) {
        overlay.paintSelected({.box = *preview, .colour = drawColour_}, false);
    }
}

} // namespace boxwright
