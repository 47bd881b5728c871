#pragma once

#include "widgets/canvas/overlay.h"
#include "widgets/canvas/picture.h"

#include <QAbstractButton>

#include <vector>

namespace boxwright {

/// A small picture with thin boxes, which can be clicked. It asks for the height that suits its width.
class ImageTile : public QAbstractButton {
    Q_OBJECT

public:
    explicit ImageTile(QWidget* parent = nullptr);

    /// Boxes are in the frame of `imageSize`; `pixels` may be smaller, or null while they load.
    void setImage(const QImage& pixels, Size imageSize);
    void setBoxes(std::vector<OverlayBox> boxes);
    void setGrid(OverlayGrid grid);
    [[nodiscard]] const std::vector<OverlayBox>& boxes() const { return boxes_; }

    [[nodiscard]] QSize sizeHint() const override { return {200, heightForWidth(200)}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {64, 48}; }
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Picture picture_;
    Size imageSize_;
    std::vector<OverlayBox> boxes_;
    OverlayGrid grid_;
};

} // namespace boxwright
