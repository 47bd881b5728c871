#pragma once

#include "core/base/inspection.h"
#include "core/base/nms.h"
#include "core/project/records.h"
#include "widgets/canvas/overlay.h"

namespace boxwright {

/// A detector's insides on one image.
struct Insides {
    ImageId image;
    /// The model's.
    std::vector<ClassRecord> classes;
    NmsOptions nms;
    Inspection inspection;

    /// Such as "fish 0.82".
    [[nodiscard]] QString captionOf(int proposal) const;
};

/// What to draw of them.
struct InsideLayers {
    enum class Map { None, Confidence, Classes };
    enum class Boxes { None, AfterNms, BeforeNms };

    int grid = 0;
    bool lines = true;
    bool responsible = true;
    Map map = Map::Confidence;
    Boxes boxes = Boxes::AfterNms;
    /// Its own boxes show, however unsure.
    std::optional<CellAddress> cell;
    /// Only this survivor shows, with the boxes that it suppressed.
    std::optional<int> survivor;
};

OverlayGrid gridOverlayOf(const Insides& insides, const InsideLayers& layers);
std::vector<OverlayBox> boxOverlayOf(const Insides& insides, std::span<const Survivor> survivors,
                                     const InsideLayers& layers);

} // namespace boxwright
