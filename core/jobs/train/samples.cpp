#include "core/jobs/train/samples.h"

#include "core/jobs/job.h"
#include "core/jobs/labelled_set.h"

#include <QCoreApplication>

#include <ranges>

namespace boxwright {

TrainingSample sampleOf(const DoneImage& image) {
    return {toPath(image.path), image.size, objectsOf(image)};
}

TileSamples::TileSamples(const DoneImage& image, Size tile, Random random) {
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

std::vector<TrainingSample> samplesOf(const TrainingPlan& plan) {
    const ModelSpec& model = plan.model.spec;
    std::vector<TrainingSample> samples;
    for (std::uint64_t position = 0; const DoneImage& image : plan.train.images) {
        if (!model.isTiled()) {
            samples.push_back(sampleOf(image));
            continue;
        }
        // More of the empty ones would take room in the cache and seldom get a turn.
        const TileSamples tiles(image, model.input, {plan.options.seed, position++});
        samples.append_range(tiles.take(tiles.withBoxes.size(), 16 + 3 * tiles.withBoxes.size()));
    }
    if (std::ranges::all_of(samples, [](const TrainingSample& sample) {
            return std::ranges::all_of(sample.objects, &Object::isIgnoreRegion);
        })) {
        throw Failure(QCoreApplication::translate(
            "Planning",
            "There is nothing to train on: every box is too large for a tile. Use larger tiles, or none."));
    }
    return samples;
}

} // namespace boxwright
