#include "core/jobs/assist/pre_labeller.h"

#include "core/base/chunks.h"
#include "core/jobs/assist/suggestions.h"
#include "core/jobs/labelled_set.h"
#include "core/jobs/review/prediction_cache.h"

#include <cmath>
#include <ranges>

namespace boxwright {
namespace {

/// The spread of each class's count of objects, summed, so that doubts about several classes weigh more than
/// as many about one.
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

/// A file that is missing keeps its impression.
bool showsFile(const Impression& impression, const QString& path) {
    return fileStampOf(path).value_or(impression.fileStamp) == impression.fileStamp;
}

/// About ten boxes vote on each object. The bound is for NMS on a model that is sure of nothing yet.
int candidateLimit(const ModelSpec& model) {
    return std::max(model.nms.limit, std::min(10 * model.nms.limit, 20'000));
}

} // namespace

// The time is read before the weights, so that newer weights can only make the impressions look old.
PreLabeller::PreLabeller(const Project& project, RunId run, const QString& device)
    : run_(runWithModel(project, run)),
      files_(project.folder(), run_.id),
      modelTime_(files_.modelTime()),
      device_(selectDevice(device.toStdString())),
      detector_(Detector::load(toPath(files_.best()), device_)) {}

bool PreLabeller::isOf(const RunFiles& files) const {
    return files.folder == files_.folder && files.modelTime() == modelTime_;
}

Impressions PreLabeller::predict(const Project& project, const std::vector<ImageRecord>& images,
                                 const std::stop_token& stop) const {
    std::vector<ImageFile> files;
    std::vector<std::int64_t> stamps;
    files.reserve(images.size());
    stamps.reserve(images.size());
    for (const ImageRecord& image : images) {
        files.push_back({image.path, image.size});
        stamps.push_back(fileStampOf(image.path).value_or(0));
    }
    const PreparedImages prepared = prepareImages(files, detector_.spec());
    const std::vector<Prediction> predictions = boxwright::predict(
        detector_, prepared,
        {.confidence = faintestSuggestion, .iou = 1, .limit = candidateLimit(detector_.spec())}, stop);

    const Revision revision = project.revision();
    const std::vector<ClassId> classes = idsOf(project.classes(revision));
    std::optional<ClassMapping> toModel;
    Impressions impressions;
    for (int index = 0; index < std::ssize(images); ++index) {
        if (!predictions[index]) {
            continue;
        }
        Impression& seen = impressions[images[index].id];
        seen.modelTime = modelTime_;
        seen.device = deviceKey(device_);
        seen.fileStamp = stamps[index];
        seen.boxes = dedupe(byVote(*predictions[index]));
        seen.topScore = seen.boxes.empty() ? 0 : seen.boxes.front().score;
        seen.uncertainty = uncertaintyOf(seen.boxes);
        if (images[index].state == ImageState::Done) {
            if (!toModel) {
                toModel = ClassMapping::toModel(project, run_, classes, detector_.spec());
            }
            const auto objects =
                toModel->apply(objectsOf(project.labelsOf(images[index].id, revision), classes));
            seen.loss = lossOn(detector_, *prepared[index], objects, stop);
            seen.revision = revision;
        }
    }
    RunStore::open(files_).addImpressions(impressions);
    return impressions;
}

std::optional<Impression> cachedImpression(const RunStore& store, const ImageRecord& image) {
    std::optional<Impression> stored = store.impressionOf(image.id);
    return stored && showsFile(*stored, image.path) ? std::move(stored) : std::nullopt;
}

int preLabelAll(const Project& project, RunId run, const std::vector<ImageId>& images,
                const std::stop_token& stop, const OnProgress& onProgress, const QString& device) {
    const RunFiles files(project.folder(), run);
    const std::int64_t modelTime = files.modelTime();
    const QString processor = deviceKey(selectDevice(device.toStdString()));
    const Impressions known = RunStore::open(files).impressions();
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
        if (found != known.end() && found->second.modelTime == modelTime &&
            found->second.device == processor && showsFile(found->second, image->path) &&
            (image->state != ImageState::Done ||
             (found->second.loss && found->second.revision >= relabelled[id]))) {
            ++seen;
        } else {
            unseen.push_back(*image);
        }
    }
    if (unseen.empty()) {
        return seen;
    }
    const PreLabeller preLabeller(project, run, device);
    Progress progress{.stage = QCoreApplication::translate("Observer", "The model is looking"),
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
