#pragma once

#include "core/project/run_store.h"
#include "studio/document/document.h"
#include "widgets/canvas/image_tile.h"

#include <QLabel>
#include <QSlider>

namespace boxwright {

/// What the model found in a few fixed images at each checkup, with a slider back through them.
class PinnedPanel : public QWidget {
    Q_OBJECT

public:
    using ReadPreviews = std::function<Predictions(std::int64_t step)>;

    explicit PinnedPanel(Document& document);

    /// Starts afresh for a run whose model has these classes.
    void reset(std::vector<ClassRecord> classes, ReadPreviews readPreviews);
    /// The slider follows the newest, unless the user has moved it back.
    void append(const std::vector<Checkup>& checkups);

private:
    void showCheckup();

    Document& document_;
    ImageCache pictures_{640, 16};
    std::vector<ClassRecord> classes_;
    ReadPreviews readPreviews_;
    std::vector<Checkup> checkups_;
    QLabel* caption_;
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    std::array<ImageTile*, 4> tiles_{};
};

} // namespace boxwright
