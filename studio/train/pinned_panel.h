#pragma once

#include "core/project/run_store.h"
#include "studio/document/project_pictures.h"
#include "studio/inside/inside_view.h"
#include "widgets/canvas/image_tile.h"

#include <QSlider>

namespace boxwright {

/// What the model found in a few fixed images at each validation, with a slider back through them. While the
/// inside view shows, it has one of the images, and the rest wear its layers.
class PinnedPanel : public QWidget {
    Q_OBJECT

public:
    PinnedPanel(Document& document, InsideView& inside);

    /// Starts afresh for a run whose model has these classes.
    void reset(std::vector<ClassRecord> classes, const RunFiles& files);
    /// The slider follows the newest, unless the user has moved it back. The store must last until the reset.
    void append(const std::vector<ValidationPoint>& validations, const RunStore& store);
    void showValidation();

Q_SIGNALS:
    void imageClicked();

private:
    void showPreviews(const ValidationPoint& validation);
    /// From the nearest validation that has kept them.
    void readInsides(const ValidationPoint& validation);
    void showInsides();
    void showTile(ImageTile& tile, ImageId image, std::vector<OverlayBox> boxes, OverlayGrid grid = {});

    Document& document_;
    InsideView& inside_;
    ImageCache pictures_{640, 16, ProjectPictures::of(document_).levels()};
    std::vector<ClassRecord> classes_;
    QString modelFile_;
    const RunStore* store_ = nullptr;
    std::vector<ValidationPoint> validations_;
    /// What the model sees of each image: one tile, if it works in tiles.
    std::map<ImageId, Box> seenParts_;
    std::int64_t seenStep_ = 0;
    std::int64_t insidesStep_ = 0;
    std::vector<Insides> insides_;
    std::size_t chosen_ = 0;
    QLabel* caption_;
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    std::array<ImageTile*, 4> tiles_{};
};

} // namespace boxwright
