#include "core/jobs/segment/tighten_job.h"

#include "core/jobs/project_levels.h"
#include "core/jobs/segment/segmenter_file.h"
#include "core/project/run_store.h"

#include <QCoreApplication>

#include <numeric>
#include <ranges>

namespace boxwright {

std::vector<double> tightenPredictions(const Project& project, PredictedSet& predicted,
                                       const ReviewOptions& options, const std::stop_token& stop,
                                       const OnProgress& onProgress) {
    const Segmenting segmenting(fetchSegmenterFile(stop, onProgress), options.device);
    const SharedStyle style = learnStyle(project, segmenting, stop, onProgress);
    const LevelRule levels = levelsOf(project).rule();
    const std::vector<ClassId> classes = predicted.set.classIds();

    std::vector<std::vector<Box>> extents(predicted.images.size());
    std::array<std::vector<Tightening::Example>, 2> halves;
    Progress progress{QCoreApplication::translate("Segmenting", "Tightening"), 0, predicted.set.imageCount()};
    for (; progress.done < progress.total; ++progress.done) {
        onProgress(progress);
        const DoneImage& image = predicted.set.images[progress.done];
        const auto& [labels, detections] = predicted.images[progress.done];
        std::vector<Box>& own = extents[progress.done];
        own.resize(detections.size());
        if (const auto problem = unlessUnreadable([&] {
                own = extentsOf(segmenting.outlinerOf({image.path, image.size, levels}, stop), detections,
                                stop);
            })) {
            predicted.problems.push_back(*problem);
        }
        for (const auto& [label, finder] : std::views::zip(labels, findersOf(labels, detections))) {
            if (finder >= 0) {
                halves[progress.done % 2].push_back(
                    {classes[label.classIndex], image.size, label.box, detections[finder].box, own[finder]});
            }
        }
    }

    std::vector<Tightening> byHalf;
    if (options.split == Split::Val) {
        byHalf = {{style, halves[1], usualShare}, {style, halves[0], usualShare}};
    } else if (predicted.run.id && !predicted.run.isImported()) {
        byHalf = {measureTeamwork(project, predicted.run.id, segmenting, style, usualShare, options.device,
                                  stop, onProgress)
                      .tightening};
    } else {
        byHalf = {Tightening(style, {}, usualShare)};
    }
    for (std::size_t position = 0; position < extents.size(); ++position) {
        for (auto&& [detection, extent] :
             std::views::zip(predicted.images[position].detections, extents[position])) {
            detection.box = byHalf[position % byHalf.size()].apply(
                detection.box, extent, classes[detection.classIndex], predicted.set.images[position].size);
        }
    }
    return {std::from_range, classes | std::views::transform([&](ClassId id) {
                                 return std::midpoint(byHalf.front().shareOf(id), byHalf.back().shareOf(id));
                             })};
}

void findExtents(const Project& project, RunId run, const std::vector<ImageId>& images,
                 const Segmenting& segmenting, const std::stop_token& stop, const OnProgress& onProgress) {
    RunStore store = RunStore::open({project.folder(), run});
    const LevelRule levels = levelsOf(project).rule();
    Progress progress{QCoreApplication::translate("Segmenting", "Tightening"), 0,
                      static_cast<int>(images.size())};
    for (const ImageId id : images) {
        throwIfStopped(stop);
        onProgress(progress);
        ++progress.done;
        const std::optional<ImageRecord> image = project.image(id);
        CachedPrediction cached = store.cached(id).value_or(CachedPrediction());
        if (!image || !cached.preLabels || !cached.preLabels->lacksExtents()) {
            continue;
        }
        unlessUnreadable([&] {
            cached.preLabels->extents =
                extentsOf(segmenting.outlinerOf({image->path, image->size, levels}, stop),
                          cached.preLabels->boxes, stop);
            // A newer model may have looked at the image meanwhile.
            if (store.cached(id).value_or(CachedPrediction()).key.weights == cached.key.weights) {
                store.cache(id, {cached.key, cached.preLabels});
            }
        });
    }
}

DetectionTightener::DetectionTightener(const QString& device, const std::stop_token& stop,
                                       const OnProgress& onProgress)
    : device_(device),
      segmenting_(fetchSegmenterFile(stop, onProgress), device),
      tightening_(std::make_shared<LabelStyle>(), {}, usualShare) {}

void DetectionTightener::follow(const Project& project, RunId run, std::vector<ClassId> classes,
                                const std::stop_token& stop, const OnProgress& onProgress) {
    classes_ = std::move(classes);
    const SharedStyle style = learnStyle(project, segmenting_, stop, onProgress);
    tightening_ =
        measureTeamwork(project, run, segmenting_, style, usualShare, device_, stop, onProgress).tightening;
}

void DetectionTightener::apply(const Image& picture, std::vector<Detection>& detections,
                               const std::stop_token& stop) const {
    const auto classOf = [this](const Detection& detection) {
        return detection.classIndex < std::ssize(classes_) ? classes_[detection.classIndex] : ClassId();
    };
    std::vector<Box> boxes;
    boxes.reserve(detections.size());
    for (const Detection& detection : detections) {
        boxes.push_back(tightening_.shareOf(classOf(detection)) > 0 ? detection.box : Box());
    }
    const std::vector<Box> extents = Outliner(segmenting_.segmenter(), picture, stop).extentsIn(boxes, stop);
    for (auto&& [detection, extent] : std::views::zip(detections, extents)) {
        detection.box = tightening_.apply(detection.box, extent, classOf(detection), picture.size);
    }
}

} // namespace boxwright
