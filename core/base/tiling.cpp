#include "core/base/tiling.h"

#include <limits>

namespace boxwright {
namespace {

constexpr int cell = 32;
/// Larger tiles take more memory and save little time.
constexpr int defaultMaxSide = 1536;
constexpr int halfBand = 8;

int dividedUp(int number, int divisor) {
    return (number + divisor - 1) / divisor;
}

int inWholeCells(int length) {
    return dividedUp(length, cell) * cell;
}

int countAlong(int length, int side, int overlap) {
    return std::max(1, dividedUp(length - overlap, side - overlap));
}

} // namespace

std::vector<Tile> tilesForTraining(Size image, Size tile) {
    const auto starts = [](int length, int side) {
        std::vector<int> spread(countAlong(length, side, side / 4));
        for (int index = 1; index < std::ssize(spread); ++index) {
            spread[index] =
                static_cast<int>(std::ptrdiff_t{index} * (length - side) / (std::ssize(spread) - 1));
        }
        return spread;
    };
    std::vector<Tile> tiles;
    const std::vector<int> lefts = starts(image.width, tile.width);
    for (const int top : starts(image.height, tile.height)) {
        for (const int left : lefts) {
            tiles.push_back({left, top, tile});
        }
    }
    return tiles;
}

Tile busiestTile(Size image, Size tile, const std::vector<Object>& objects) {
    return std::ranges::max(tilesForTraining(image, tile), {}, [&](const Tile& candidate) {
        return std::ranges::count(objectsIn(candidate, objects), false, &Object::isIgnoreRegion);
    });
}

std::vector<Object> visibleParts(std::vector<Object> objects, Size image) {
    for (Object& object : objects) {
        object.box = intersection(object.box, Box::covering(image));
    }
    std::erase_if(objects, [](const Object& object) { return object.box.isEmpty(); });
    return objects;
}

std::vector<Object> objectsIn(const Tile& tile, const std::vector<Object>& objects) {
    std::vector<Object> shown;
    for (const Object& object : objects) {
        if (const Box visible = intersection(object.box, tile.box()); !visible.isEmpty()) {
            shown.push_back({.box = tile.tileFromImage(visible),
                             .classIndex = object.classIndex,
                             .crowd = object.crowd || visible.area() < object.box.area() / 2,
                             .difficult = object.difficult});
        }
    }
    return shown;
}

DetectionTiles::DetectionTiles(Size image, Size trainedOn)
    : image_(image), overlap_(inWholeCells(std::max(trainedOn.width, trainedOn.height) / 2 + 2 * halfBand)) {
    const int maxSide = std::max(defaultMaxSide, 3 * overlap_);
    const Size counts{countAlong(image.width, maxSide, overlap_),
                      countAlong(image.height, maxSide, overlap_)};
    const auto side = [this](int length, int count) {
        return inWholeCells(dividedUp(length + (count - 1) * overlap_, count));
    };
    const Size size{side(image.width, counts.width), side(image.height, counts.height)};
    for (int row = 0; row < counts.height; ++row) {
        for (int column = 0; column < counts.width; ++column) {
            tiles_.push_back({column * (size.width - overlap_), row * (size.height - overlap_), size});
        }
    }
}

double DetectionTiles::clearance(const Tile& tile, const Box& box) const {
    constexpr double open = std::numeric_limits<double>::infinity();
    const Box sides = tile.box();
    return std::min({sides.left > 0 ? box.left - sides.left : open,
                     sides.top > 0 ? box.top - sides.top : open,
                     sides.right < image_.width ? sides.right - box.right : open,
                     sides.bottom < image_.height ? sides.bottom - box.bottom : open});
}

Box DetectionTiles::madeWhole(const Detection& piece, const Tile& own,
                              std::span<const std::vector<Detection>> found) const {
    Box whole = piece.box;
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        const Box shared = intersection(piece.box, tiles_[index].box());
        if (shared.isEmpty() || tiles_[index] == own) {
            continue;
        }
        // Two pieces of one object agree where both tiles see it.
        const Detection* best = nullptr;
        for (const Detection& other : found[index]) {
            if (other.classIndex == piece.classIndex &&
                iou(intersection(other.box, own.box()), shared) >= 0.7 &&
                other.score > (best == nullptr ? piece.score / 2 : best->score)) {
                best = &other;
            }
        }
        whole = best == nullptr ? whole : hull(whole, best->box);
    }
    return whole;
}

std::vector<Detection> DetectionTiles::join(std::span<const std::vector<Detection>> found) const {
    std::vector<Detection> all;
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        const Tile& tile = tiles_[index];
        for (Detection detection : found[index]) {
            const Box centre = Box::fromCentre(detection.box.centreX(), detection.box.centreY(), 0, 0);
            if (clearance(tile, centre) < overlap_ / 2.0 - halfBand) {
                continue;
            }
            if (clearance(tile, detection.box) < halfBand) {
                detection.box = madeWhole(detection, tile, found);
            }
            all.push_back(detection);
        }
    }
    return all;
}

} // namespace boxwright
