#include "core/jobs/assist/pre_labeller.h"

#include "core/base/chunks.h"
#include "core/jobs/assist/suggestions.h"
#include "core/jobs/files.h"
#include "core/jobs/labelled_set.h"
#include "core/jobs/review/prediction_cache.h"

#include <cmath>
#include <ranges>

namespace boxwright {
namespace {

/// The spread of each class's count of objects, summed, so that uncertainty about several classes weighs more
/// than as much about one.
double uncertaintyOf(const std::vector<Detection>& boxes) {
    std::map<int, double> variances;
    for (const Detection& box : boxes) {
        variances[box.classIndex] += box.score * (1 - box.score);
    }
    double uncertainty = 0;
    for (const auto& [classIndex, variance] : variances) {
        uncertainty += std::sqrt(variance);
    }
    return uncertainty;
}

/// Of the boxes that compete for an object, the best takes the mean shape of those close to it, which fits
/// better than its own.
std::vector<Detection> byVote(const std::vector<Detection>& candidates) {
    constexpr double closeIou = 0.6;
    std::vector<Detection> winners;
    for (const auto& [kept, suppressed] : traceSuppression(
             candidates,
             {.confidence = 0, .iou = sameObjectIou, .limit = static_cast<int>(candidates.size())})) {
        Detection& winner = winners.emplace_back(candidates[kept]);
        double weight = winner.score;
        for (const int index : suppressed) {
            if (const Detection& voter = candidates[index];
                iou(voter.box, candidates[kept].box) >= closeIou) {
                weight += voter.score;
                for (double Box::* edge : {&Box::left, &Box::top, &Box::right, &Box::bottom}) {
                    winner.box.*edge = std::lerp(winner.box.*edge, voter.box.*edge, voter.score / weight);
                }
            }
        }
    }
    return winners;
}

/// A class that the run leaves out must neither hide another's box nor count in an image's score. A chain's
/// newer round may know more classes than its record.
std::vector<Detection> ofProjectClasses(std::vector<Detection> boxes, const RunRecord& run) {
    std::erase_if(boxes, [&](const Detection& box) {
        return box.classIndex < std::ssize(run.classes) && !run.classes[box.classIndex];
    });
    return boxes;
}

/// About ten boxes vote on each object. The bound is for NMS on a model that is sure of nothing yet.
int candidateLimit(const ModelSpec& model) {
    return std::max(model.nms.limit, std::min(10 * model.nms.limit, 20'000));
}

} // namespace

PreLabeller::PreLabeller(const Project& project, RunId run, const QString& device)
    : run_(runWithModel(project, run)),
      files_(project.folder(), run_.id),
      device_(selectDevice(device.toStdString())),
      predictor_(openRun(files_, device_)) {}

bool PreLabeller::isOf(const RunFiles& files) const {
    return files.folder == files_.folder && weightsOf(files) == predictor_->header().weights;
}

PreLabelsByImage PreLabeller::predict(const Project& project, const std::vector<ImageRecord>& images,
                                      const std::stop_token& stop) const {
    std::vector<ImageFile> files;
    std::vector<FileContent> contents;
    files.reserve(images.size());
    contents.reserve(images.size());
    for (const ImageRecord& image : images) {
        files.push_back({image.path, image.size});
        contents.push_back(contentOf(image.path));
    }
    const PreparedImages prepared = prepareImages(files, model());
    const std::vector<Prediction> predictions = boxwright::predict(
        *predictor_, prepared, {.confidence = faintestSuggestion, .iou = 1, .limit = candidateLimit(model())},
        stop);

    const Revision revision = project.revision();
    const std::vector<ClassId> classes = idsOf(project.classes(revision));
    const ClassMapping toModel = ClassMapping::toModel(run_, classes, model());
    const PredictionSource source{predictor_->header().weights, device_};
    // Suggestions are read back from the store, so here a store that cannot be written is an error.
    RunStore store = RunStore::open(files_);
    PreLabelsByImage all;
    for (int index = 0; index < std::ssize(images); ++index) {
        if (!predictions[index]) {
            continue;
        }
        PreLabels& made = all[images[index].id];
        made.boxes = dedupe(byVote(ofProjectClasses(*predictions[index], run_)));
        made.topScore = made.boxes.empty() ? 0 : made.boxes.front().score;
        made.uncertainty = uncertaintyOf(made.boxes);
        if (images[index].state == ImageState::Done) {
            const auto objects =
                toModel.apply(objectsOf(project.labelsOf(images[index].id, revision), classes));
            made.loss = lossOn(*predictor_, *prepared[index], objects, stop);
            made.revision = revision;
        }
        store.cache(images[index].id, {source.keyFor(contents[index]), made});
    }
    return all;
}

int preLabelAll(const Project& project, RunId run, const std::vector<ImageId>& images,
                const std::stop_token& stop, const OnProgress& onProgress, const QString& device) {
    const RunFiles files(project.folder(), run);
    const PredictionSource source{weightsOf(files), selectDevice(device.toStdString())};
    RunStore store = RunStore::open(files);
    const auto known = store.preLabelSummaries();
    std::map<ImageId, Revision> relabelled = project.lastLabelChanges();
    const std::vector<ImageRecord> all = project.images();
    std::vector<ImageRecord> unseen;
    int seen = 0;
    for (const ImageId id : images) {
        const auto image = std::ranges::lower_bound(all, id, {}, &ImageRecord::id);
        if (image == all.end() || image->id != id) {
            continue;
        }
        const auto found = known.find(id);
        if (found != known.end() && source.wouldRepeat(found->second.key, image->path) &&
            (image->state != ImageState::Done ||
             (found->second.preLabels->revision && found->second.preLabels->revision >= relabelled[id]))) {
            // The window goes by the stamp alone, and a file that was only copied has a new one.
            PredictionKey key = found->second.key;
            if (const auto stamp = fileStampOf(image->path);
                stamp && std::exchange(key.content.stamp, *stamp) != *stamp) {
                store.cache(id, {key});
            }
            ++seen;
        } else {
            unseen.push_back(*image);
        }
    }
    if (unseen.empty()) {
        return seen;
    }
    const PreLabeller preLabeller(project, run, device);
    Progress progress{.stage = QCoreApplication::translate("PreLabeller", "The model is looking"),
                      .total = static_cast<int>(unseen.size())};
    for (const auto& some : chunks(unseen, imagesAtOnce(preLabeller.model()))) {
        throwIfStopped(stop);
        onProgress(progress);
        seen += static_cast<int>(preLabeller.predict(project, {some.begin(), some.end()}, stop).size());
        progress.done += static_cast<int>(some.size());
    }
    return seen;
}

} // namespace boxwright
