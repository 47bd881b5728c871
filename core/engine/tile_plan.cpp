#include "core/engine/tile_plan.h"

#include "core/engine/label_statistics.h"

namespace boxwright {
namespace {

/// How objects would fare in tiles, as against in the whole image.
struct Tally {
    int all = 0;
    /// Those that tiles save from being small, and from being lost altogether.
    int savedFromSmall = 0;
    int savedFromLost = 0;
    int tooLarge = 0;
};

} // namespace

bool callsForTiles(std::span<const LabelledImage> images, std::optional<int> size) {
    const double wholeSide = size ? std::max(maxAutomaticSize, *size) : maxAutomaticSizeFor(images);
    std::map<int, Tally> byClass;
    Tally total;
    for (const LabelledImage& image : images) {
        const double scale = wholeSide / std::max(image.size.width, image.size.height);
        for (const Object& object : image.objects) {
            if (object.isIgnoreRegion()) {
                continue;
            }
            const Box& box = object.box;
            const bool fits = 2 * std::max(box.width(), box.height()) <= size.value_or(maxAutomaticSize);
            // Barely larger images gain too little to pay for the tiles.
            const bool gains = fits && scale < 0.8;
            for (Tally* tally : {&total, &byClass[object.classIndex]}) {
                ++tally->all;
                tally->savedFromSmall += gains && scale * effectiveSide(box) < minObjectSide ? 1 : 0;
                tally->savedFromLost += gains && scale * effectiveSide(box) < lostObjectSide ? 1 : 0;
                tally->tooLarge += fits ? 0 : 1;
            }
        }
    }
    const auto isMostlySaved = [](const Tally& tally) { return 2 * tally.savedFromSmall > tally.all; };
    const bool savesAClass = std::ranges::any_of(byClass, [&](const auto& ofClass) {
        return ofClass.second.all >= enoughObjectsOfAClass && isMostlySaved(ofClass.second);
    });
    return total.savedFromSmall > total.tooLarge &&
           (savesAClass || isMostlySaved(total) || total.savedFromLost > lostShare * total.all);
}

int tileSideFor(std::span<const LabelledImage> images) {
    constexpr double minSide = 320;
    return static_cast<int>(std::clamp<double>(2 * largestClassExtent(images), minSide, maxAutomaticSize));
}

} // namespace boxwright
