#include "core/jobs/evaluate_job.h"

#include "core/formats/coco_results.h"
#include "core/project/run_store.h"

#include <QFileInfo>

namespace boxwright {
namespace {

struct Evaluate {
    Q_DECLARE_TR_FUNCTIONS(Evaluate)
};

void leaveOutTrainingImages(const Project& project, Evaluation& evaluation) {
    LabelledSet unseen = evaluation.set.unseenBy(project, evaluation.run);
    if (unseen.imageIds.empty()) {
        throw Failure(
            Evaluate::tr("Run %1 trained on every image that is now in this split, so they cannot score it.")
                .arg(evaluation.run.value));
    }
    evaluation.seenInTraining = evaluation.set.imageCount() - unseen.imageCount();
    evaluation.set = std::move(unseen);
}

/// For each image of the set, in the model's class indices.
std::vector<std::vector<Detection>> predictionsOfRun(const RunFiles& files, const QString& device,
                                                     Evaluation& evaluation, const std::stop_token& stop,
                                                     const OnProgress& onProgress) {
    RunStore store = RunStore::open(files);
    // Read before the weights, so that newer weights can only make the stored predictions look old.
    const QDateTime modelTime = QFileInfo(files.best()).lastModified();
    Predictions known = store.predictions(modelTime);

    const LabelledSet& set = evaluation.set;
    std::vector<ImageId> ids;
    std::vector<ImageFile> unknown;
    for (int position = 0; position < set.imageCount(); ++position) {
        if (!known.contains(set.imageIds[position])) {
            ids.push_back(set.imageIds[position]);
            unknown.push_back({set.dataset.images[position].path, set.dataset.images[position].size});
        }
    }
    if (!ids.empty()) {
        const Detector detector = Detector::load(toPath(files.best()), selectDevice(device.toStdString()));
        std::vector<Prediction> predictions =
            predictFiles(detector, unknown, forScoring(detector.spec().nms), stop, onProgress);
        Predictions made;
        for (std::size_t index = 0; index < ids.size(); ++index) {
            if (predictions[index]) {
                made[ids[index]] = std::move(*predictions[index]);
            } else {
                evaluation.problems.push_back(predictions[index].error());
            }
        }
        store.addPredictions(modelTime, made);
        known.merge(made);
    }

    std::vector<std::vector<Detection>> detections;
    detections.reserve(set.imageIds.size());
    for (const ImageId id : set.imageIds) {
        detections.push_back(std::move(known[id]));
    }
    return detections;
}

} // namespace

Evaluation evaluate(const EvaluateOptions& options, const std::stop_token& stop,
                    const OnProgress& onProgress) {
    const Project project = Project::open(options.project);
    Evaluation evaluation{.set = loadLabelledSet(project).ofSplit(options.split)};
    if (evaluation.set.imageIds.empty()) {
        throw Failure(
            Evaluate::tr("The %1 split has no done images to score.").arg(splitName(options.split)));
    }

    std::vector<std::vector<Detection>> detections;
    if (options.predictionsFile.isEmpty()) {
        const RunRecord run = runWithModel(project, options.run);
        const RunFiles files(project.folder(), run.id);
        evaluation.run = run.id;
        evaluation.nms = Detector::readSpec(toPath(files.best())).nms;
        if (options.split != Split::Train) {
            leaveOutTrainingImages(project, evaluation);
        }
        detections = predictionsOfRun(files, options.device, evaluation, stop, onProgress);
        const ClassMapping mapping(project, run, evaluation.set.classIds);
        for (std::vector<Detection>& ofImage : detections) {
            ofImage = mapping.apply(std::move(ofImage));
        }
    } else {
        CocoResults results = readCocoResults(options.predictionsFile, evaluation.set.dataset);
        detections = std::move(results.detections);
        evaluation.problems = std::move(results.problems);
    }
    if (!options.saveFile.isEmpty()) {
        writeCocoResults(options.saveFile, evaluation.set.dataset, detections);
    }

    evaluation.images = imagesToScore(evaluation.set);
    for (std::size_t index = 0; index < detections.size(); ++index) {
        evaluation.images[index].detections = std::move(detections[index]);
    }
    evaluation.scores = scoreCoco(evaluation.images, evaluation.set.classCount());
    evaluation.errors = scoreErrorTypes(evaluation.images, evaluation.set.classCount());
    return evaluation;
}

std::vector<ScoredImage> imagesToScore(const LabelledSet& set) {
    std::vector<ScoredImage> images;
    images.reserve(set.dataset.images.size());
    for (const DatasetImage& image : set.dataset.images) {
        images.push_back({.objects = {image.objects.begin(), image.objects.end()}});
    }
    return images;
}

} // namespace boxwright
