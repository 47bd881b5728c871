#include "widgets/canvas/canvas.h"

#include <QLineF>
#include <QMouseEvent>

#include <cmath>

namespace boxwright {
namespace {

/// A wheel's notch is 120 units, which makes a fifth; touchpads send a few units at a time.
constexpr double zoomPerWheelUnit = 1.0015;

} // namespace

void Canvas::cancelGesture() {
    if (gesture_) {
        gesture_->tool->cancel();
        gesture_.reset();
    }
    updateCursor();
    update();
}

std::unique_ptr<Tool> Canvas::toolAt(QPointF point, Qt::MouseButton button) {
    if (button != Qt::LeftButton || spaceHeld_ || !editable_) {
        return std::make_unique<PanTool>(view_, rect(), point);
    }
    const Grip grip = gripAt(boxes_, selection_, view_, point);
    if (grip.handle) {
        return std::make_unique<ResizeTool>(view_, point, *grip.box, *grip.handle);
    }
    if (grip.box) {
        return std::make_unique<MoveTool>(view_, point, *grip.box);
    }
    return std::make_unique<DrawTool>(view_, point);
}

void Canvas::updateCursor() {
    if (gesture_ && (gesture_->isDrag || editable_)) {
        setCursor(gesture_->tool->cursor());
    } else if (showsImage() && spaceHeld_) {
        setCursor(Qt::OpenHandCursor);
    } else if (showsImage() && editable_ && pointer_) {
        setCursor(toolAt(*pointer_, Qt::LeftButton)->cursor());
    } else {
        unsetCursor();
    }
}

void Canvas::followCursor(QPointF point) {
    pointer_ = point;
    if (gesture_ && (gesture_->isDrag || QLineF(gesture_->press, point).length() >= dragThreshold)) {
        gesture_->isDrag = true;
        gesture_->tool->dragTo(point);
    }
    updateCursor();
    if (editable_ || gesture_) {
        update();
    }
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    const Qt::MouseButton button = event->button();
    const bool isOurs = button == Qt::LeftButton || button == Qt::MiddleButton || button == Qt::RightButton;
    if (!showsImage() || !isOurs) {
        event->ignore();
        return;
    }
    // A second button changes nothing; the same one again means that its release went elsewhere.
    if (!gesture_ || !event->buttons().testFlag(gesture_->button) || gesture_->button == button) {
        gesture_ = Gesture{.tool = toolAt(event->position(), button),
                           .button = button,
                           .press = event->position(),
                           .selects = button == Qt::LeftButton && !spaceHeld_};
        followCursor(event->position());
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    followCursor(event->position());
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    followCursor(event->position());
    if (!gesture_ || gesture_->button != event->button()) {
        return;
    }
    // The gesture is over before any signal, so that the owner may call anything in reply.
    const Gesture ended = *std::exchange(gesture_, std::nullopt);
    updateCursor();
    update();
    if (!ended.isDrag) {
        if (ended.selects) {
            const QPointF point = view_.imageFromWidget(ended.press);
            const OverlayBox* box = boxAt(boxes_, view_, ended.press);
            select(box ? box->key : 0);
            Q_EMIT clicked(point);
        }
    } else if (const std::optional<Box> box = ended.tool->result()) {
        if (ended.tool->key() == 0) {
            Q_EMIT boxDrawn(*box);
        } else {
            Q_EMIT boxChanged(ended.tool->key(), *box);
        }
    }
}

void Canvas::wheelEvent(QWheelEvent* event) {
    const int units = event->angleDelta().isNull() ? 2 * event->pixelDelta().y() : event->angleDelta().y();
    zoomAt(event->position(), std::pow(zoomPerWheelUnit, units));
    followCursor(event->position());
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        spaceHeld_ = true;
        updateCursor();
        update();
    } else if (event->key() == Qt::Key_Escape && gesture_) {
        cancelGesture();
    } else if (event->key() == Qt::Key_Escape && selection_ != 0) {
        select(0);
    } else {
        event->ignore();
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space) {
        event->ignore();
    } else if (!event->isAutoRepeat()) {
        spaceHeld_ = false;
        updateCursor();
        update();
    }
}

bool Canvas::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        // During a gesture, Escape is the canvas's even if the window has a shortcut on it.
        if (gesture_ && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
            event->accept();
            return true;
        }
        break;
    case QEvent::NativeGesture:
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            zoomAt(pinch->position(), 1 + pinch->value());
            return true;
        }
        break;
    case QEvent::Leave:
        pointer_.reset();
        update();
        break;
    case QEvent::FocusOut:
        spaceHeld_ = false;
        updateCursor();
        break;
    case QEvent::Hide:
    case QEvent::WindowDeactivate:
        cancelGesture();
        break;
    case QEvent::FontChange:
    case QEvent::PaletteChange:
        discardBackdrop();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

} // namespace boxwright
