#include "core/jobs/train/validator.h"

#include "core/jobs/review/inspect_job.h"
#include "core/jobs/review/prediction_cache.h"
#include "core/jobs/train/samples.h"
#include "core/metrics/detection_cap.h"
#include "core/pixels/letterboxing.h"

#include <ranges>

namespace boxwright {
namespace {

constexpr std::size_t pinnedCount = 4;
constexpr std::size_t scoredCount = 500;
/// For a model that works in tiles: how many images give them, and about how many are scored.
constexpr std::size_t tiledImageCount = 32;
constexpr std::size_t tileCount = 128;

/// Shuffled, with some images that have boxes first: those are the pinned ones.
LabelledSet someOf(const LabelledSet& set, std::size_t count) {
    const std::vector<int> shuffled = Random{0}.permutation(set.imageCount());
    std::vector<std::size_t> positions(shuffled.begin(), shuffled.end());
    std::size_t pinned = 0;
    for (std::size_t index = 0; index < positions.size() && pinned < pinnedCount; ++index) {
        if (!set.images[positions[index]].objects.empty()) {
            std::swap(positions[pinned++], positions[index]);
        }
    }
    positions.resize(std::min(count, positions.size()));
    return set.select(positions);
}

std::vector<Detection> previewOf(std::vector<Detection> bestFirst, const Letterbox& placement) {
    constexpr double faintest = 0.03;
    constexpr std::size_t most = 60;
    std::erase_if(bestFirst, [](const Detection& detection) { return detection.score < faintest; });
    bestFirst.resize(std::min(most, bestFirst.size()));
    for (Detection& detection : bestFirst) {
        detection.box = placement.imageFromNetwork(detection.box);
    }
    return bestFirst;
}

} // namespace

Validator::Validator(const TrainingPlan& plan, ImageDiskCache& cache)
    : model_(plan.model.spec),
      cache_(cache),
      scores_(plan.val.boxCount() > 0),
      set_(scores_ ? someOf(plan.val, model_.isTiled() ? tiledImageCount : scoredCount)
                   : someOf(plan.train, pinnedCount)) {
    for (std::size_t position = 0; position < set_.images.size(); ++position) {
        if (position % imagesAtOnce(model_) == 0) {
            groups_.emplace_back();
        }
        if (model_.isTiled()) {
            addTilesOf(position);
        } else {
            groups_.back().items.push_back(
                {set_.images[position].id, sampleOf(set_.images[position]), position < pinnedCount});
        }
    }
    cap_ = defaultCap(groups_ | std::views::transform(&Group::items) | std::views::join |
                      std::views::transform(&Item::sample));
}

void Validator::addTilesOf(std::size_t position) {
    const std::size_t share = scores_ ? tileCount / set_.images.size() : 2;
    const TileSamples tiles(set_.images[position], model_.input, Random{position});
    std::vector<Item>& items = groups_.back().items;
    for (TrainingSample& sample : tiles.take(share / 2, share / 2)) {
        items.push_back(
            {set_.images[position].id, std::move(sample), position < pinnedCount && items.empty()});
    }
}

PreparedImages Validator::decode(const Group& group) const {
    std::vector<ImageFile> files;
    for (const Item& item :
         std::span(group.items).first(std::min(group.items.size(), imagesAtOnce(model_)))) {
        files.push_back({QString::fromStdU16String(item.sample.path.u16string()), item.sample.size});
    }
    PreparedImages images = prepareImages(files, model_);
    if (!model_.isTiled()) {
        return images;
    }
    PreparedImages tiles;
    for (const Item& item : group.items) {
        tiles.push_back(images.front().transform([&](const PreparedImage& whole) {
            return PreparedImage{cutOut(whole.pixels, *item.sample.tile), item.sample.frame()};
        }));
    }
    return tiles;
}

std::optional<std::string> Validator::keyOf(const Item& item) const {
    return ImageDiskCache::keyOf(item.sample.path, "validation " + item.sample.describeView(model_.input),
                                 model_.levels);
}

PreparedImages Validator::prepare(Group& group) {
    const bool isFirst = !std::exchange(group.seen, true);
    PreparedImages images;
    for (Item& item : group.items) {
        if (isFirst && !item.sample.tile) {
            item.content = contentOf(QString::fromStdU16String(item.sample.path.u16string()));
        }
        if (auto kept = keyOf(item).and_then([this](const std::string& key) { return cache_.get(key); })) {
            images.emplace_back(PreparedImage{{kept->size, std::move(kept->bytes)}, item.sample.frame()});
        }
    }
    if (images.size() == group.items.size()) {
        return images;
    }
    images = decode(group);
    for (const auto& [item, image] : std::views::zip(group.items, images)) {
        if (const std::optional<std::string> key = keyOf(item); key && image) {
            cache_.put(*key, image->pixels.size, image->pixels.pixels);
        } else if (!image && isFirst && scores_ && !std::ranges::contains(problems_, image.error())) {
            problems_.push_back(image.error());
        }
    }
    return images;
}

Validator::Findings Validator::validate(const Predictor& predictor, const std::stop_token& stop) {
    Findings findings{.weights = predictor.header().weights};
    std::vector<ScoredImage> scored;
    for (Group& group : groups_) {
        throwIfStopped(stop);
        const PreparedImages images = prepare(group);
        const std::vector<Prediction> predictions =
            predict(predictor, images, forScoring(predictor.spec().nms, cap_), stop);
        for (const auto& [item, image, prediction] : std::views::zip(group.items, images, predictions)) {
            const TrainingSample& sample = item.sample;
            if (!prediction) {
                continue;
            }
            scored.push_back({sample.objects, *prediction});
            if (!sample.tile) {
                findings.predictions[item.image] = *prediction;
            }
            if (item.pinned) {
                const Letterbox placement(sample.size, sample.tile.value_or(Tile()));
                findings.previews[item.image] = previewOf(*prediction, placement);
                findings.inspections[item.image] =
                    inImageFrame(inspectPrepared(predictor, *image, sample.objects), placement);
            }
        }
    }
    if (CocoScores scores = scoreCoco(scored, set_.classCount(), cap_); scores_ && scores.map() >= 0) {
        findings.scores = std::move(scores);
    }
    return findings;
}

void Validator::storePredictions(const Findings& findings, const RunFiles& files,
                                 const Device& device) const {
    PredictionCache cache(files);
    const PredictionSource source{findings.weights, device};
    for (const Item& item : groups_ | std::views::transform(&Group::items) | std::views::join) {
        if (const auto found = findings.predictions.find(item.image); found != findings.predictions.end()) {
            cache.add(item.image,
                      {.key = source.keyFor(item.content), .scoring = ScoringBoxes{cap_, found->second}});
        }
    }
}

} // namespace boxwright
