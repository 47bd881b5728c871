#include "studio/inside/inside_overlay.h"

#include "core/jobs/text/wording.h"
#include "studio/document/document.h"
#include "widgets/theme/painting.h"
#include "widgets/theme/theme.h"

namespace boxwright {
namespace {

struct Inside {
    Q_DECLARE_TR_FUNCTIONS(Inside)
};

QColor colourOf(const Insides& insides, int classIndex) {
    return boxwright::colourOf(insides.classes.at(classIndex));
}

QColor cellColour(const Insides& insides, const CellGrid& grid, int cell, InsideLayers::Map map) {
    if (map == InsideLayers::Map::Classes) {
        const auto [classIndex, probability] = grid.classAt(cell);
        return withAlpha(colourOf(insides, classIndex), 0.7 * probability);
    }
    // The root lifts the low confidences of a model that has only begun to learn.
    const double heat = std::sqrt(grid.confidenceAt(cell));
    const QColor middle(0xc2185b);
    return withAlpha(heat < 0.5 ? mixed(QColor(0x0b0620), middle, 2 * heat)
                                : mixed(middle, QColor(0xffe14d), 2 * heat - 1),
                     0.4 + 0.35 * heat);
}

void addLabels(const Insides& insides, std::vector<OverlayBox>& boxes) {
    const Inspection& inspection = insides.inspection;
    const std::vector<int> lost = inspection.lostObjects();
    for (int index = 0; index < std::ssize(inspection.objects); ++index) {
        const Object& object = inspection.objects[index];
        OverlayBox box{.box = object.box, .colour = Qt::white, .opacity = 0.8, .textBelow = true};
        if (object.isIgnoreRegion()) {
            box.line = Qt::DotLine;
        } else if (std::ranges::binary_search(lost, index)) {
            box.colour = matchColour(MatchKind::FalsePositive);
            box.opacity = 1;
            box.text = Inside::tr("Lost: %1").arg(insides.classes.at(object.classIndex).name);
        }
        boxes.push_back(box);
    }
}

} // namespace

QString Insides::captionOf(int proposal) const {
    const Detection& detection = inspection.proposals[proposal];
    return boxwright::captionOf(classes.at(detection.classIndex).name, detection.score);
}

OverlayGrid gridOverlayOf(const Insides& insides, const InsideLayers& layers) {
    const Inspection& inspection = insides.inspection;
    const CellGrid& grid = inspection.grids.at(layers.grid);
    OverlayGrid overlay{.frame = inspection.input, .cells = {grid.columns, grid.rows}, .lines = layers.lines};
    for (int cell = 0; layers.map != InsideLayers::Map::None && cell < grid.cellCount(); ++cell) {
        overlay.fills.push_back(cellColour(insides, grid, cell, layers.map));
    }
    if (layers.responsible) {
        for (const auto [cell, object] : grid.responsibilities) {
            overlay.marks.push_back({cell, colourOf(insides, inspection.objects[object].classIndex)});
        }
    }
    if (layers.cell && layers.cell->grid == layers.grid) {
        overlay.chosen = layers.cell->cell;
    }
    return overlay;
}

std::vector<OverlayBox> boxOverlayOf(const Insides& insides, std::span<const Survivor> survivors,
                                     const InsideLayers& layers) {
    const Inspection& inspection = insides.inspection;
    std::vector<OverlayBox> boxes;
    const auto add = [&](int proposal, const QString& text, Qt::PenStyle line, double opacity) {
        const Detection& detection = inspection.proposals[proposal];
        boxes.push_back({.box = detection.box,
                         .colour = colourOf(insides, detection.classIndex),
                         .text = text,
                         .line = line,
                         .opacity = opacity});
    };
    if (layers.responsible) {
        addLabels(insides, boxes);
    }
    for (int rank = 0; rank < std::ssize(survivors); ++rank) {
        if (layers.survivor ? rank != *layers.survivor : layers.boxes == InsideLayers::Boxes::None) {
            continue;
        }
        const auto& [kept, suppressed] = survivors[rank];
        if (layers.survivor || layers.boxes == InsideLayers::Boxes::BeforeNms) {
            for (const int proposal : suppressed) {
                add(proposal, {}, Qt::DotLine, layers.survivor ? 0.9 : 0.55);
            }
        }
        add(kept, QString("#%1 %2").arg(QString::number(rank + 1), insides.captionOf(kept)), Qt::DashLine, 1);
    }
    for (int proposal = 0; layers.cell && proposal < std::ssize(inspection.proposals); ++proposal) {
        if (inspection.origins[proposal] == *layers.cell) {
            add(proposal, {}, Qt::DashDotLine, 1);
        }
    }
    return boxes;
}

} // namespace boxwright
