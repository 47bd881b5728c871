#include "widgets/canvas/canvas.h"

#include "widgets/canvas/overlay_painter.h"
#include "widgets/theme/painting.h"
#include "widgets/theme/theme.h"

#include <QResizeEvent>

namespace boxwright {
namespace {

/// Room around a fitted image for handles and tags, and to start a drag just outside it.
constexpr double fitMargin = 16;
constexpr double maxZoom = 64;
/// More would hide the picture.
constexpr std::size_t mostTags = 200;

} // namespace

Canvas::Canvas(QWidget* parent) : QWidget(parent), drawColour_(categoryColour(0)) {
    setAccessibleName(tr("Image canvas"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Canvas::setImage(const Picture& pixels, Size imageSize) {
    picture_ = pixels;
    setMessage({});
    if (imageSize != view_.imageSize) {
        cancelGesture();
        view_.imageSize = imageSize;
        fit();
    }
}

void Canvas::setTone(const Tone& tone) {
    tone_ = tone;
    discardBackdrop();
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
    setSelected(BoxKeys(selected_));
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

void Canvas::setDrawsByExtremes(bool byExtremes) {
    byExtremes_ = byExtremes;
    cancelGesture();
}

void Canvas::setPrompting(bool prompting) {
    // A drag that is under way ends as it began.
    prompting_ = prompting;
    updateCursor();
}

void Canvas::setPreviews(std::vector<OverlayBox> previews) {
    previews_ = std::move(previews);
    update();
}

void Canvas::setWaiting(bool waiting) {
    waiting_ = waiting;
    updateCursor();
}

void Canvas::setSelected(const BoxKeys& keys) {
    BoxKeys present;
    for (const OverlayBox& box : boxes_) {
        if (box.key != 0 && keys.contains(box.key)) {
            present.insert(box.key);
        }
    }
    if (std::exchange(selected_, present) == present) {
        return;
    }
    // Only selected boxes are previewed, so a change to others would go on unseen.
    if (!reshaped_.empty() || (gesture_ && gesture_->tool->key() != 0)) {
        cancelGesture();
    }
    discardBackdrop();
    Q_EMIT selectionChanged(selection());
}

std::vector<OverlayBox> Canvas::selectedBoxes() const {
    std::vector<OverlayBox> boxes;
    std::ranges::copy_if(boxes_, std::back_inserter(boxes),
                         [this](const OverlayBox& box) { return selected_.contains(box.key); });
    return boxes;
}

Box Canvas::regionInView() const {
    const QPointF first = view_.imageFromWidget({0, 0});
    const QPointF last = view_.imageFromWidget(QRectF(rect()).bottomRight());
    return {first.x(), first.y(), last.x(), last.y()};
}

void Canvas::reveal(const Box& box) {
    if (const Box shown = intersection(box, Box::covering(view_.imageSize));
        intersection(shown, regionInView()) != shown) {
        view_.pin({box.centreX(), box.centreY()}, QRectF(rect()).center());
        fitted_.reset();
        update();
    }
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
    view_.scale = std::clamp(view_.scale * factor, std::min(fitted / 2, 1.0), std::max(fitted, maxZoom));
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
    backdrop_ = {QImage(size() * devicePixelRatio(), QImage::Format_RGB32), view_};
    backdrop_.pixels.setDevicePixelRatio(devicePixelRatio());
    backdrop_.pixels.fill(palette().color(QPalette::Dark));
    if (showsImage() && !picture_.isNull()) {
        QPainter onPixels(&backdrop_.pixels);
        picture_.paint(onPixels, view_, rect());
        const QRect shown = onPixels.deviceTransform().mapRect(view_.imageRect() & rect()).toRect();
        onPixels.end();
        tone_.apply(backdrop_.pixels, shown);
    }
    QPainter painter(&backdrop_.pixels);
    painter.setFont(font());
    if (!showsImage()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(32, 0, -32, 0), message_, QTextOption(Qt::AlignCenter));
        return;
    }
    if (picture_.isNull()) {
        painter.fillRect(view_.imageRect() & rect(), withAlpha(palette().color(QPalette::Text), 0.06));
    }

    OverlayPainter overlay(painter, view_, rect());
    overlay.paintGrid(grid_);
    for (const OverlayArea& area : areas_) {
        overlay.paintShade(area);
    }
    std::vector<const OverlayBox*> resting;
    for (const OverlayBox& box : boxes_) {
        if (!selected_.contains(box.key)) {
            overlay.paintOutline(box);
            if (!intersection(box.box, regionInView()).isEmpty()) {
                resting.push_back(&box);
            }
        }
    }
    // Text goes last, so that no line crosses it.
    if (resting.size() <= mostTags) {
        for (const OverlayBox* box : resting) {
            overlay.paintTag(*box);
        }
    }
    for (const OverlayArea& area : areas_) {
        overlay.paintAreaText(area);
    }
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    if (backdrop_.view != view_ || backdrop_.pixels.size() != size() * devicePixelRatio()) {
        paintBackdrop();
    }
    QPainter painter(this);
    painter.drawImage(0, 0, backdrop_.pixels);
    if (!showsImage()) {
        return;
    }
    OverlayPainter overlay(painter, view_, rect());
    if (pointer_ && cursor().shape() == Qt::CrossCursor && !promptPoint()) {
        overlay.paintCrosshair(*pointer_);
    }
    const std::optional<Box> preview =
        gesture_ && gesture_->isDrag ? gesture_->tool->preview() : std::nullopt;
    const bool isDrawing = preview && gesture_->tool->key() == 0;
    for (const OverlayBox& box : reshaped_.empty() ? selectedBoxes() : reshaped_) {
        selected_.size() == 1 ? overlay.paintSelected(box, editable_ && !isDrawing)
                              : overlay.paintMarked(box);
    }
    if (isDrawing && gesture_->intent == Intent::AddToSelection) {
        overlay.paintSelected({.box = *preview, .colour = Qt::darkGray, .line = Qt::DotLine}, false);
    } else if (isDrawing) {
        overlay.paintSelected({.box = *preview, .colour = drawColour_}, false);
    }
    for (const OverlayBox& each : previews_) {
        if (each.box.isEmpty()) {
            overlay.paintDot({each.box.left, each.box.top}, each.colour);
        } else {
            overlay.paintSelected(each, false);
        }
    }
    if (!extremes_.empty()) {
        const QRectF soFar = QPolygonF(extremes_ + QList{view_.imageFromWidget(pointer_.value_or(
                                                       view_.widgetFromImage(extremes_.back())))})
                                 .boundingRect();
        overlay.paintOutline({.box = {soFar.left(), soFar.top(), soFar.right(), soFar.bottom()},
                              .colour = drawColour_,
                              .line = Qt::DotLine});
        for (const QPointF point : std::as_const(extremes_)) {
            overlay.paintDot(point, drawColour_);
        }
    }
}

} // namespace boxwright
