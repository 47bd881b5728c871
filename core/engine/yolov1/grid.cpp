#include "core/engine/yolov1/grid.h"

#include <map>

namespace boxwright::yolov1 {

std::vector<CellTarget> assignCells(std::span<const Object> objects, Size image, int side) {
    std::map<int, CellTarget> byCell;
    for (int index = 0; index < std::ssize(objects); ++index) {
        const Object& object = objects[index];
        if (object.isIgnoreRegion()) {
            continue;
        }
        const double x = object.box.centreX() * side / image.width;
        const double y = object.box.centreY() * side / image.height;
        const int column = std::clamp(static_cast<int>(x), 0, side - 1);
        const int row = std::clamp(static_cast<int>(y), 0, side - 1);
        const CellTarget target{.row = row,
                                .column = column,
                                .x = x - column,
                                .y = y - row,
                                .width = object.box.width() / image.width,
                                .height = object.box.height() / image.height,
                                .classIndex = object.classIndex,
                                .object = index};
        CellTarget& held = byCell[row * side + column];
        if (target.width * target.height >= held.width * held.height) {
            held = target;
        }
    }
    std::vector<CellTarget> targets;
    targets.reserve(byCell.size());
    for (const auto& [cell, target] : byCell) {
        targets.push_back(target);
    }
    return targets;
}

} // namespace boxwright::yolov1
