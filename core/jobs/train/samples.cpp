#include "core/jobs/train/samples.h"

#include "core/jobs/job.h"
#include "core/jobs/labelled_set.h"

#include <ranges>

namespace boxwright {

TrainingSample sampleOf(const DatasetImage& image) {
    return {toPath(image.path), image.size, objectsOf(image)};
}

TileSamples::TileSamples(const DatasetImage& image, Size tile, Random random) {
    const TrainingSample whole = sampleOf(image);
    const std::vector<Object> objects = visibleParts(whole.objects, image.size);
    const std::vector<Tile> tiles = tilesForTraining(image.size, tile);
    for (const int index : random.permutation(static_cast<int>(tiles.size()))) {
        std::vector<Object> shown = objectsIn(tiles[index], objects);
        (std::ranges::all_of(shown, &Object::isIgnoreRegion) ? empty : withBoxes)
            .push_back({whole.path, whole.size, std::move(shown), tiles[index]});
    }
}

std::vector<TrainingSample> TileSamples::take(std::size_t mostWithBoxes, std::size_t mostEmpty) const {
    std::vector<TrainingSample> taken(std::from_range, withBoxes | std::views::take(mostWithBoxes));
    taken.append_range(empty | std::views::take(mostEmpty));
    return taken;
}

} // namespace boxwright
