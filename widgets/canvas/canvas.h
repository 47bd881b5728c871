#pragma once

#include "widgets/canvas/overlay.h"
#include "widgets/canvas/picture.h"
#include "widgets/canvas/tools.h"

#include <QPixmap>
#include <QWidget>

#include <memory>
#include <vector>

namespace boxwright {

/// An image with boxes, to zoom, pan and, when editable, draw on. The owner holds the data: the canvas
/// previews a gesture and reports it once, on release, after which the owner calls setBoxes().
/// Of the keys it takes only Escape, which cancels a gesture or else the selection, and Space, which pans.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(QWidget* parent = nullptr);

    /// Boxes are in the frame of `imageSize`; `pixels` may be smaller, or null while they load.
    /// While the size stays the same, so do the view and any gesture; otherwise the image is fitted.
    void setImage(const QImage& pixels, Size imageSize);
    /// Shown in place of the image until the next setImage().
    void setMessage(const QString& message);

    /// A box that is gone loses its selection and its gesture.
    void setBoxes(std::vector<OverlayBox> boxes);
    [[nodiscard]] const std::vector<OverlayBox>& boxes() const { return boxes_; }
    void setAreas(std::vector<OverlayArea> areas);
    [[nodiscard]] const std::vector<OverlayArea>& areas() const { return areas_; }
    void setGrid(OverlayGrid grid);
    [[nodiscard]] const OverlayGrid& grid() const { return grid_; }

    /// Off at first.
    void setEditable(bool editable);
    /// The colour of a box while it is drawn.
    void setDrawColour(QColor colour);
    void cancelGesture();

    /// 0 selects nothing.
    void select(std::int64_t key);
    [[nodiscard]] std::int64_t selection() const { return selection_; }

    /// Shows the whole image, also as the widget is resized, until the next zoom.
    void fit();
    /// Likewise for a region, which may reach beyond the image.
    void zoomTo(const Box& region);
    /// Keeps the middle of the view in place.
    void zoomBy(double factor);
    /// Widget pixels to an image pixel.
    [[nodiscard]] double zoom() const { return view_.scale; }
    [[nodiscard]] QPointF widgetFromImage(QPointF point) const { return view_.widgetFromImage(point); }
    [[nodiscard]] QPointF imageFromWidget(QPointF point) const { return view_.imageFromWidget(point); }

    [[nodiscard]] QSize sizeHint() const override { return {640, 480}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {160, 120}; }

Q_SIGNALS:
    /// A left click that was no drag, in the image's frame.
    void clicked(QPointF point);
    void boxDrawn(boxwright::Box box);
    void boxChanged(std::int64_t key, boxwright::Box box);
    /// Also follows select() and setBoxes().
    void selectionChanged(std::int64_t key);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    struct Gesture {
        std::unique_ptr<Tool> tool;
        Qt::MouseButton button = Qt::NoButton;
        QPointF press;
        /// Whether it changes the selection if it turns out to be a click.
        bool selects = false;
        bool isDrag = false;
    };

    /// The picture and the boxes at rest, kept so that following the cursor costs one copy of a pixmap.
    struct Backdrop {
        QPixmap pixmap;
        Viewport view;
    };

    [[nodiscard]] bool showsImage() const { return message_.isEmpty() && !view_.imageSize.isEmpty(); }
    [[nodiscard]] Viewport fittedView(const Box& region) const;
    void zoomAt(QPointF point, double factor);

    [[nodiscard]] std::unique_ptr<Tool> toolAt(QPointF point, Qt::MouseButton button);
    void followCursor(QPointF point);
    void updateCursor();

    void discardBackdrop();
    void paintBackdrop();

    Picture picture_;
    QString message_;
    std::vector<OverlayBox> boxes_;
    std::vector<OverlayArea> areas_;
    OverlayGrid grid_;
    std::int64_t selection_ = 0;
    QColor drawColour_;
    bool editable_ = false;

    Viewport view_;
    /// What stays fitted as the widget is resized.
    std::optional<Box> fitted_;
    Backdrop backdrop_;

    std::optional<Gesture> gesture_;
    std::optional<QPointF> pointer_;
    bool spaceHeld_ = false;
};

} // namespace boxwright
