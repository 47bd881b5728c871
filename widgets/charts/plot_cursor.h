#pragma once

#include <QWidget>

#include <functional>
#include <optional>

namespace boxwright {

/// The points nearest to the mouse. Positions are in the frame of the plot's canvas.
struct ChartReading {
    struct Value {
        QString text;
        QColor colour;
        QPointF position;
    };

    QString heading;
    double x = 0;
    QList<Value> values;
};

/// A clear sheet over a plot's canvas, so that following the mouse never redraws the curves.
/// With the focus, Left and Right stand for the mouse and Enter for a click; Up zooms in and Down resets.
class PlotCursor : public QWidget {
    Q_OBJECT

public:
    explicit PlotCursor(std::function<ChartReading(double x)> read);

    /// It has no values while the mouse is elsewhere.
    [[nodiscard]] ChartReading reading() const { return pointer_ ? read_(pointer_->x()) : ChartReading(); }
    /// Muted text that lies over the plot.
    void setNote(const QString& note, Qt::Alignment alignment);
    /// Whether a drag makes a rectangle, as it does at first.
    void setZooms(bool zooms) { zooms_ = zooms; }

Q_SIGNALS:
    void clicked(double x);
    void rectangleDragged(const QRect& rect);
    void resetRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// A nearly level drag takes the whole height. Empty while the drag is too short to be meant.
    [[nodiscard]] QRect band() const;
    void paintReading(QPainter& painter, const ChartReading& reading) const;

    std::function<ChartReading(double)> read_;
    bool zooms_ = true;
    QString note_;
    Qt::Alignment noteAlignment_;
    std::optional<QPoint> pointer_;
    std::optional<QPoint> press_;
};

} // namespace boxwright
