#pragma once

#include "widgets/canvas/overlay.h"
#include "widgets/canvas/picture.h"
#include "widgets/canvas/tools.h"

#include <QWidget>

#include <memory>
#include <vector>

namespace boxwright {

/// An image with boxes, to zoom, pan and, when editable, draw on. The owner holds the data: the canvas
/// previews a gesture and reports it once, on release, after which the owner calls setBoxes().
/// Of the keys it takes Escape, which cancels a gesture or else the selection, Space, which pans, and when
/// editable Tab and the arrows. A held arrow key is one gesture.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(QWidget* parent = nullptr);

    /// Boxes are in the frame of `imageSize`; `pixels` may be smaller, or null while they load.
    /// While the size stays the same, so do the view and any gesture; otherwise the image is fitted.
    void setImage(const Picture& pixels, Size imageSize);
    void setTone(const Tone& tone);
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
    [[nodiscard]] bool isEditable() const { return editable_ && showsImage(); }
    /// The colour of a box while it is drawn.
    void setDrawColour(QColor colour);
    /// Then a box is drawn by clicking its topmost, bottommost, leftmost and rightmost points, in any order.
    void setDrawsByExtremes(bool byExtremes);
    /// Then clicks, drags and the wheel are reported as prompts, for the owner to make boxes of. With Ctrl,
    /// they select, draw and zoom as ever.
    void setPrompting(bool prompting);
    /// Shown over the boxes, and cheap to change. An empty box is a dot.
    void setPreviews(std::vector<OverlayBox> previews);
    [[nodiscard]] const std::vector<OverlayBox>& previews() const { return previews_; }
    /// Makes the cursor say that a prompt would have to wait.
    void setWaiting(bool waiting);
    void cancelGesture();

    /// 0 selects nothing.
    void select(std::int64_t key) { setSelected({key}); }
    /// Keys that no box has are left out.
    void setSelected(const BoxKeys& keys);
    [[nodiscard]] const BoxKeys& selected() const { return selected_; }
    /// 0 unless exactly one box is selected.
    [[nodiscard]] std::int64_t selection() const { return selected_.size() == 1 ? *selected_.begin() : 0; }

    /// Shows the whole image, also as the widget is resized, until the next zoom.
    void fit();
    /// Likewise for a region, which may reach beyond the image.
    void zoomTo(const Box& region);
    /// Keeps the middle of the view in place.
    void zoomBy(double factor);
    /// Pans to a box unless it is in view.
    void reveal(const Box& box);
    /// What the widget shows, which may reach beyond the image.
    [[nodiscard]] Box regionInView() const;
    /// Widget pixels to an image pixel.
    [[nodiscard]] double zoom() const { return view_.scale; }
    [[nodiscard]] QPointF widgetFromImage(QPointF point) const { return view_.widgetFromImage(point); }

    [[nodiscard]] QSize sizeHint() const override { return {640, 480}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {160, 120}; }

    /// Where a click would now be a prompt, in the image's frame.
    [[nodiscard]] std::optional<QPointF> promptPoint() const;

Q_SIGNALS:
    /// A left click that was no drag, in the image's frame.
    void clicked(QPointF point);
    void boxDrawn(boxwright::Box box);
    /// promptPoint() or the view may have changed.
    void pointerMoved();
    void objectClicked(QPointF point);
    /// A Shift+click adds, and a right click does not.
    void partClicked(QPointF point, bool adds);
    void roughBoxDrawn(boxwright::Box box);
    /// By notches of the wheel, upwards.
    void stepped(int steps);
    void boxesChanged(const std::vector<boxwright::OverlayBox>& boxes);
    /// With selection(). Also follows select() and setBoxes().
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
    /// What the left button is for, apart from its tool.
    enum class Intent { None, Select, AddToSelection, SelectBeneath, MarkExtreme, Prompt };

    struct Gesture {
        std::unique_ptr<Tool> tool;
        Qt::MouseButton button = Qt::NoButton;
        QPointF press;
        Intent intent = Intent::None;
        bool isDrag = false;
    };

    /// The picture and the boxes at rest, kept so that following the cursor costs one copy of it.
    struct Backdrop {
        QImage pixels;
        Viewport view;
    };

    [[nodiscard]] bool showsImage() const { return message_.isEmpty() && !view_.imageSize.isEmpty(); }
    [[nodiscard]] Viewport fittedView(const Box& region) const;
    void zoomAt(QPointF point, double factor);

    [[nodiscard]] bool isBusy() const { return gesture_ || !reshaped_.empty() || !extremes_.empty(); }
    [[nodiscard]] std::vector<OverlayBox> selectedBoxes() const;

    // In canvas_input.cpp.
    [[nodiscard]] Intent intentOf(Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const;
    [[nodiscard]] std::unique_ptr<Tool> toolAt(QPointF point, Intent intent);
    void followCursor(QPointF point);
    void updateCursor();
    void click(const Gesture& gesture);
    [[nodiscard]] bool prompts() const { return prompting_ && editable_; }
    void markExtreme(QPointF point);
    void reportReshaped();

    // In canvas_keys.cpp.
    void nudge(QPointF shift, bool resizes);
    void finishNudge();
    void selectNext(int step);
    bool takeTab(const QKeyEvent& event);
    bool overridesShortcut(const QKeyEvent& event);

    void discardBackdrop();
    void paintBackdrop();

    Picture picture_;
    QString message_;
    std::vector<OverlayBox> boxes_;
    std::vector<OverlayArea> areas_;
    OverlayGrid grid_;
    BoxKeys selected_;
    Tone tone_;
    bool byExtremes_ = false;
    bool prompting_ = false;
    bool waiting_ = false;
    std::vector<OverlayBox> previews_;
    /// Turned so far, short of a notch.
    int wheelUnits_ = 0;
    QColor drawColour_;
    bool editable_ = false;

    Viewport view_;
    /// What stays fitted as the widget is resized.
    std::optional<Box> fitted_;
    Backdrop backdrop_;

    std::optional<Gesture> gesture_;
    /// The selected boxes as a drag or the arrow keys have left them so far.
    std::vector<OverlayBox> reshaped_;
    /// In the image's frame.
    QPolygonF extremes_;
    std::optional<QPointF> pointer_;
    bool spaceHeld_ = false;
};

} // namespace boxwright
