#include "core/jobs/review/predicted_set.h"

#include "core/jobs/data/survey_job.h"
#include "core/jobs/review/model_predictions.h"
#include "core/metrics/detection_cap.h"
#include "core/project/run_store.h"

namespace boxwright {
namespace {

struct Predicting {
    Q_DECLARE_TR_FUNCTIONS(Predicting)
};

void keepImages(PredictedSet& predicted, const std::function<bool(std::size_t)>& keeps) {
    std::vector<std::size_t> positions;
    std::vector<ScoredImage> kept;
    for (std::size_t position = 0; position < predicted.images.size(); ++position) {
        if (keeps(position)) {
            positions.push_back(position);
            kept.push_back(std::move(predicted.images[position]));
        }
    }
    predicted.unreadable += static_cast<int>(predicted.images.size() - kept.size());
    predicted.set = predicted.set.select(positions);
    predicted.images = std::move(kept);
}

} // namespace

int defaultCap(const LabelledSet& set) {
    return defaultCap(set.images);
}

QStringList describeOmissions(const EvalSet& evalSet) {
    QStringList sentences;
    if (evalSet.seenInTraining > 0) {
        sentences << Predicting::tr("Left out %Ln image(s) that the model trained on, or copies of them.",
                                    nullptr, evalSet.seenInTraining);
    }
    if (evalSet.uncovered > 0) {
        sentences << Predicting::tr("Left out %Ln image(s) that the imported predictions do not cover.",
                                    nullptr, evalSet.uncovered);
    }
    if (evalSet.unreadable > 0) {
        sentences << Predicting::tr("Left out %Ln image(s) that cannot be read.", nullptr,
                                    evalSet.unreadable);
    }
    return sentences;
}

QString describeUnreadableSplit(const EvalSet& evalSet, Split split) {
    return Predicting::tr(
               "Nothing in the %1 split could be judged, because none of its images can be read. %2")
        .arg(splitName(split), evalSet.problems.empty() ? QString() : describe(evalSet.problems.front()));
}

void keepSharedImages(PredictedSet& first, PredictedSet& second) {
    for (const auto& [own, other] : {std::pair(&first, &second), std::pair(&second, &first)}) {
        const std::set<ImageId> shared(std::from_range, other->set.imageIds());
        keepImages(*own, [&](std::size_t position) { return shared.contains(own->set.images[position].id); });
    }
}

RunRecord runToReview(const Project& project, RunId run) {
    if (run) {
        if (RunRecord record = RunList(project).get(run); record.isImported()) {
            return record;
        }
    }
    return runWithModel(project, run);
}

LabelledSet imagesOfSplit(const Project& project, Split split) {
    LabelledSet set = loadLabelledSet(project).ofSplit(split);
    if (set.images.empty()) {
        throw Failure(Predicting::tr("The %1 split has no done images to score.").arg(splitName(split)));
    }
    return set;
}

EvalSet coveredEvalSet(const Project& project, const RunRecord& run, const LabelledSet& set) {
    if (!run.isImported()) {
        return {.run = run, .set = set};
    }
    const std::set<ImageId> covered = RunStore::open(RunFiles(project.folder(), run.id)).importedImages();
    EvalSet evalSet{.run = run};
    evalSet.set = set.where([&](std::size_t position) { return covered.contains(set.images[position].id); });
    evalSet.uncovered = set.imageCount() - evalSet.set.imageCount();
    return evalSet;
}

EvalSet fairEvalSet(const Project& project, const RunRecord& run, const LabelledSet& set, Split split,
                    SeenImages seen) {
    EvalSet evalSet = coveredEvalSet(project, run, set);
    if (evalSet.set.images.empty()) {
        throw Failure(Predicting::tr("The predictions of run %1 cover no image of the %2 split.")
                          .arg(QString::number(run.id.value), splitName(split)));
    }
    if (seen == SeenImages::Keep || run.isImported()) {
        return evalSet;
    }
    evalSet.set = set.unseenBy(project, run.id);
    evalSet.seenInTraining = set.imageCount() - evalSet.set.imageCount();
    if (evalSet.set.images.empty()) {
        throw Failure(Predicting::tr("Run %1 trained on every image that is now in this split, or on a copy "
                                     "of it, so they cannot score it.")
                          .arg(run.id.value));
    }
    return evalSet;
}

PredictedSet predictSet(const Project& project, EvalSet evalSet, const ReviewOptions& options,
                        const std::stop_token& stop, const OnProgress& onProgress) {
    const RunFiles files(project.folder(), evalSet.run.id);
    const ClassMapping mapping = ClassMapping::fromModel(project, evalSet.run, evalSet.set.classIds());
    const int cap = options.cap.value_or(defaultCap(evalSet.set));
    std::vector<Prediction> predictions;
    if (evalSet.run.isImported()) {
        Predictions imported = RunStore::open(files).imported();
        for (const ImageId id : evalSet.set.imageIds()) {
            predictions.emplace_back(std::move(imported[id]));
        }
    } else {
        evalSet.nms = specOf(files).nms;
        evalSet.nms.confidence = mapping.apply(evalSet.nms.confidence);
        predictions = predictionsOfModel(files, evalSet.set, cap, selectDevice(options.device.toStdString()),
                                         stop, onProgress);
    }
    std::vector<ScoredImage> images = imagesToScore(evalSet.set);
    for (std::size_t position = 0; position < images.size(); ++position) {
        if (!predictions[position]) {
            evalSet.problems.push_back(predictions[position].error());
            continue;
        }
        std::vector<Detection>& detections = images[position].detections;
        detections = mapping.apply(std::move(*predictions[position]));
        if (mapping.merges()) {
            // One object may have been found under both names.
            detections = suppress(detections, forScoring(evalSet.nms, cap));
        }
    }
    PredictedSet predicted{std::move(evalSet), std::move(images), cap};
    keepImages(predicted, [&](std::size_t position) { return predictions[position].has_value(); });
    return predicted;
}

PredictedSet predictSplit(const Project& project, const ReviewOptions& options, const std::stop_token& stop,
                          const OnProgress& onProgress) {
    const LabelledSet set = imagesOfSplit(project, options.split);
    const RunRecord run = runToReview(project, options.run);
    const SeenImages seen = options.split == Split::Train ? SeenImages::Keep : SeenImages::LeaveOut;
    if (seen == SeenImages::LeaveOut && !run.isImported()) {
        surveyLabelledFiles(project, stop, onProgress);
    }
    PredictedSet predicted =
        predictSet(project, fairEvalSet(project, run, set, options.split, seen), options, stop, onProgress);
    if (predicted.images.empty()) {
        throw Failure(describeUnreadableSplit(predicted, options.split));
    }
    return predicted;
}

std::vector<ScoredImage> imagesToScore(const LabelledSet& set,
                                       std::vector<std::vector<Detection>> detections) {
    detections.resize(set.images.size());
    std::vector<ScoredImage> images;
    images.reserve(detections.size());
    for (const DoneImage& image : set.images) {
        images.push_back({objectsOf(image), std::move(detections[images.size()])});
    }
    return images;
}

} // namespace boxwright
