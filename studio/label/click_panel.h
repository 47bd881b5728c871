#pragma once

#include "studio/label/click_labeller.h"
#include "widgets/canvas/canvas_bar.h"

class QCheckBox;
class QPushButton;

namespace boxwright {

/// The switch for Click to box, with its keys, and what the segmenter is doing or lacks.
class ClickPanel : public QWidget {
    Q_OBJECT

public:
    ClickPanel(SegmenterSession& segmenter, ClickLabeller& labeller, CanvasBar& bar);

    /// Checked while the mode is on.
    [[nodiscard]] QAction* mode() const { return mode_; }

private:
    void chooseFile();
    void refresh();
    [[nodiscard]] QString describe() const;

    SegmenterSession& segmenter_;
    QAction* mode_;
    QCheckBox* guess_;
    QLabel* status_;
    QPushButton* choose_;
};

} // namespace boxwright
