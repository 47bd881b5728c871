#pragma once

#include <QMouseEvent>
#include <QTest>
#include <QWidget>

namespace boxwright::test {

/// Unlike QTest::mouseMove, this never relies on moving the system's cursor.
inline void moveMouse(QWidget& widget, QPointF point, Qt::MouseButtons held = {}) {
    QMouseEvent event(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, held, {});
    QCoreApplication::sendEvent(&widget, &event);
}

inline void drag(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton) {
    QTest::mousePress(&widget, button, {}, from);
    moveMouse(widget, (from + to) / 2, button);
    moveMouse(widget, to, button);
    QTest::mouseRelease(&widget, button, {}, to);
}

/// A notch is 120 units. Returns whether the widget took the event.
inline bool turnWheel(QWidget& widget, QPointF point, int units) {
    QWheelEvent event(point, widget.mapToGlobal(point), {}, {0, units}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&widget, &event);
    return event.isAccepted();
}

} // namespace boxwright::test
