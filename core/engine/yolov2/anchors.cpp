#include "core/engine/yolov2/anchors.h"

namespace boxwright::yolov2 {
namespace {

double areaOf(const Anchor& shape) {
    return shape.width * shape.height;
}

double shapeIou(const Anchor& a, const Anchor& b) {
    return iou(Box::fromCorner(0, 0, a.width, a.height), Box::fromCorner(0, 0, b.width, b.height));
}

} // namespace

std::size_t bestAnchor(std::span<const Anchor> anchors, const Anchor& shape) {
    return std::ranges::max_element(anchors, {},
                                    [&](const Anchor& anchor) { return shapeIou(anchor, shape); }) -
           anchors.begin();
}

std::vector<Anchor> clusterAnchors(std::vector<Anchor> shapes, int count) {
    if (shapes.empty()) {
        shapes.push_back({64, 64});
    }
    // Starting from shapes spread over all sizes gives rare small and large objects a chance.
    std::ranges::sort(shapes, {}, areaOf);
    std::vector<Anchor> anchors(count);
    for (int index = 0; index < count; ++index) {
        const double share = count == 1 ? 0.5 : 0.02 + 0.96 * index / (count - 1);
        anchors[index] = shapes[static_cast<std::size_t>(share * static_cast<double>(shapes.size()))];
    }
    std::vector<Anchor> before;
    for (int round = 0; round < 100 && anchors != before; ++round) {
        before = anchors;
        std::vector<int> members(count);
        for (const Anchor& shape : shapes) {
            const std::size_t nearest = bestAnchor(before, shape);
            // A running mean, whose first member replaces the old value.
            ++members[nearest];
            anchors[nearest].width += (shape.width - anchors[nearest].width) / members[nearest];
            anchors[nearest].height += (shape.height - anchors[nearest].height) / members[nearest];
        }
    }
    std::ranges::sort(anchors, {}, areaOf);
    return anchors;
}

} // namespace boxwright::yolov2
