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
    reshaped_.clear();
    extremes_.clear();
    updateCursor();
    update();
}

Canvas::Intent Canvas::intentOf(Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const {
    if (button != Qt::LeftButton || spaceHeld_) {
        return Intent::None;
    }
    if (modifiers.testFlag(Qt::ControlModifier)) {
        return Intent::SelectBeneath;
    }
    if (editable_ && modifiers.testFlag(Qt::ShiftModifier)) {
        return Intent::AddToSelection;
    }
    if (prompts()) {
        return Intent::Prompt;
    }
    return editable_ && byExtremes_ && selected_.empty() ? Intent::MarkExtreme : Intent::Select;
}

std::unique_ptr<Tool> Canvas::toolAt(QPointF point, Intent intent) {
    if (intent == Intent::None || !editable_) {
        return std::make_unique<PanTool>(view_, rect(), point);
    }
    if (intent == Intent::MarkExtreme) {
        return std::make_unique<PointTool>();
    }
    const Grip grip = intent == Intent::AddToSelection ? Grip() : gripAt(boxes_, selected_, view_, point);
    if (grip.handle) {
        return std::make_unique<ResizeTool>(view_, point, *grip.box, *grip.handle);
    }
    if (grip.box) {
        return std::make_unique<MoveTool>(view_, point, grip.box->key, boundsOf(selectedBoxes()));
    }
    return std::make_unique<DrawTool>(view_, point);
}

void Canvas::updateCursor() {
    if (gesture_ && (gesture_->isDrag || editable_)) {
        setCursor(gesture_->tool->cursor());
    } else if (showsImage() && spaceHeld_) {
        setCursor(Qt::OpenHandCursor);
    } else if (showsImage() && editable_ && pointer_) {
        const Qt::CursorShape shape = toolAt(*pointer_, intentOf(Qt::LeftButton, {}))->cursor();
        setCursor(waiting_ && shape == Qt::CrossCursor ? Qt::BusyCursor : shape);
    } else {
        unsetCursor();
    }
}

void Canvas::followCursor(QPointF point) {
    pointer_ = point;
    if (gesture_ && (gesture_->isDrag || QLineF(gesture_->press, point).length() >= dragThreshold)) {
        gesture_->isDrag = true;
        gesture_->tool->dragTo(point);
        if (gesture_->tool->key() != 0) {
            const Box now = *gesture_->tool->preview();
            reshaped_ = selectedBoxes();
            const Box before = boundsOf(reshaped_);
            for (OverlayBox& each : reshaped_) {
                each.box = selected_.size() == 1
                               ? now
                               : shifted(each.box, {now.left - before.left, now.top - before.top});
            }
        }
    }
    updateCursor();
    if (editable_ || gesture_) {
        update();
    }
    Q_EMIT pointerMoved();
}

std::optional<QPointF> Canvas::promptPoint() const {
    if (!prompts() || !showsImage() || !pointer_ || spaceHeld_ || (gesture_ && gesture_->isDrag) ||
        !view_.imageRect().contains(*pointer_) ||
        gripAt(boxes_, selected_, view_, *pointer_).box != nullptr) {
        return std::nullopt;
    }
    return view_.imageFromWidget(*pointer_);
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
        finishNudge();
        const Intent intent = intentOf(button, event->modifiers());
        gesture_ = Gesture{toolAt(event->position(), intent), button, event->position(), intent};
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
    const std::optional<Box> box = ended.tool->result();
    if (!ended.isDrag || ended.intent == Intent::MarkExtreme) {
        click(ended);
    } else if (!box) {
        reshaped_.clear();
    } else if (ended.tool->key() != 0) {
        reportReshaped();
    } else if (ended.intent == Intent::AddToSelection) {
        BoxKeys keys = selected_;
        for (const OverlayBox& each : boxes_) {
            if (intersection(each.box, *box).area() > each.box.area() / 2) {
                keys.insert(each.key);
            }
        }
        setSelected(keys);
    } else if (ended.intent == Intent::Prompt) {
        Q_EMIT roughBoxDrawn(*box);
    } else {
        Q_EMIT boxDrawn(*box);
    }
    Q_EMIT pointerMoved();
}

void Canvas::click(const Gesture& gesture) {
    const QPointF point = view_.imageFromWidget(gesture.press);
    // The 0 at the end stands for no box.
    std::vector<std::int64_t> under = boxesAt(boxes_, view_, gesture.press);
    under.push_back(0);
    if (const bool adds = gesture.intent == Intent::AddToSelection;
        prompts() && (adds || gesture.button == Qt::RightButton)) {
        if (view_.imageRect().contains(gesture.press)) {
            Q_EMIT partClicked(point, adds);
        }
        return;
    }
    switch (gesture.intent) {
    case Intent::None:
        return;
    case Intent::Prompt:
        if (view_.imageRect().contains(gesture.press)) {
            Q_EMIT objectClicked(point);
        } else {
            select(0);
        }
        return;
    case Intent::MarkExtreme:
        markExtreme(point);
        return;
    case Intent::Select:
        select(under.front());
        break;
    case Intent::SelectBeneath: {
        const std::size_t next = std::ranges::find(under, selection()) - under.begin() + 1;
        select(under[next < under.size() - 1 ? next : 0]);
        break;
    }
    case Intent::AddToSelection: {
        BoxKeys keys = selected_;
        if (keys.erase(under.front()) == 0) {
            keys.insert(under.front());
        }
        setSelected(keys);
        break;
    }
    }
    Q_EMIT clicked(point);
}

void Canvas::markExtreme(QPointF point) {
    extremes_.append(point);
    if (extremes_.size() == 4) {
        const QRectF bounds = std::exchange(extremes_, {}).boundingRect();
        const Box box = intersection({bounds.left(), bounds.top(), bounds.right(), bounds.bottom()},
                                     Box::covering(view_.imageSize));
        if (std::min(box.width(), box.height()) * view_.scale >= 1) {
            Q_EMIT boxDrawn(box);
        }
    }
}

void Canvas::reportReshaped() {
    const std::vector<OverlayBox> boxes = std::exchange(reshaped_, {});
    update();
    if (!std::ranges::equal(boxes, selectedBoxes(), {}, &OverlayBox::box, &OverlayBox::box)) {
        Q_EMIT boxesChanged(boxes);
    }
}

void Canvas::wheelEvent(QWheelEvent* event) {
    const int units = event->angleDelta().isNull() ? 2 * event->pixelDelta().y() : event->angleDelta().y();
    if (prompts() && !event->modifiers().testFlag(Qt::ControlModifier)) {
        wheelUnits_ += units;
        const int steps = wheelUnits_ / QWheelEvent::DefaultDeltasPerStep;
        wheelUnits_ %= QWheelEvent::DefaultDeltasPerStep;
        if (steps != 0) {
            Q_EMIT stepped(steps);
        }
        return;
    }
    zoomAt(event->position(), std::pow(zoomPerWheelUnit, units));
    followCursor(event->position());
}

bool Canvas::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        if (overridesShortcut(*static_cast<QKeyEvent*>(event))) {
            event->accept();
            return true;
        }
        break;
    case QEvent::KeyPress:
        if (takeTab(*static_cast<QKeyEvent*>(event))) {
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
        Q_EMIT pointerMoved();
        break;
    case QEvent::FocusOut:
        finishNudge();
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
