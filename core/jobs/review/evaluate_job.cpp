#include "core/jobs/review/evaluate_job.h"

#include "core/formats/coco/coco_results.h"
#include "core/jobs/segment/tighten_job.h"

#include <unordered_map>

namespace boxwright {
namespace {

struct Evaluate {
    Q_DECLARE_TR_FUNCTIONS(Evaluate)
};

PredictedSet readPredictions(const Project& project, const EvaluateOptions& options) {
    PredictedSet predicted;
    predicted.set = imagesOfSplit(project, options.split);
    CocoResults results = readCocoResults(options.predictionsFile, datasetOf(predicted.set));
    predicted.images = imagesToScore(predicted.set, std::move(results.detections));
    predicted.cap = options.cap.value_or(defaultCap(predicted.set));
    predicted.problems = std::move(results.problems);
    return predicted;
}

std::optional<OriginalScores> scoreOriginalLabels(const Project& project, const Evaluation& evaluation) {
    const Assessment& today = evaluation.assessment;
    if (evaluation.run.revision == evaluation.set.revision) {
        return OriginalScores{today.coco(), evaluation.set.imageCount()};
    }
    const LabelledSet then = loadLabelledSet(project, evaluation.run.revision);
    const ClassMapping mapping(then.classIds(), evaluation.set.classIds(), project.classMerges());
    std::unordered_map<ImageId, const DoneImage*> labelledThen;
    for (int position = 0; position < then.imageCount(); ++position) {
        labelledThen[then.images[position].id] = &then.images[position];
    }
    std::vector<ScoredImage> images;
    for (int position = 0; position < evaluation.set.imageCount(); ++position) {
        if (const DoneImage* image = labelledThen[evaluation.set.images[position].id]) {
            images.push_back(
                {mapping.apply(std::vector<Object>(image->objects.begin(), image->objects.end())),
                 today.images()[position].detections});
        }
    }
    if (images.empty()) {
        return std::nullopt;
    }
    return OriginalScores{scoreCoco(images, evaluation.set.classCount(), today.cap()),
                          static_cast<int>(images.size())};
}

QString describeOriginal(const Evaluation& evaluation) {
    const std::optional<OriginalScores>& original = evaluation.original;
    if (!original || original->scores.figures == evaluation.assessment.coco().figures) {
        return {};
    }
    const QString map = scoreText(original->scores.map());
    return original->images == evaluation.set.imageCount()
               ? Evaluate::tr("mAP %1 on the run's original labels.").arg(map)
               : Evaluate::tr("mAP %1 on the run's original labels, which cover %Ln of these image(s).",
                              nullptr, original->images)
                     .arg(map);
}

} // namespace

int Evaluation::labelsBySegmenter() const {
    std::ptrdiff_t count = 0;
    for (const DoneImage& image : set.images) {
        count += std::ranges::count(image.objects, Placer::Segmenter, &LabelledObject::placedBy);
    }
    return static_cast<int>(count);
}

Evaluation evaluate(const EvaluateOptions& options, const std::stop_token& stop,
                    const OnProgress& onProgress) {
    const Project project = Project::openToRead(options.project);
    PredictedSet predicted = options.predictionsFile.isEmpty()
                                 ? predictSplit(project, options, stop, onProgress)
                                 : readPredictions(project, options);
    std::optional<std::vector<double>> shares;
    if (options.tighten) {
        shares = tightenPredictions(project, predicted, options, stop, onProgress);
    }
    if (!options.saveFile.isEmpty()) {
        std::vector<std::vector<Detection>> detections;
        std::ranges::transform(predicted.images, std::back_inserter(detections), &ScoredImage::detections);
        writeCocoResults(options.saveFile, datasetOf(predicted.set), detections);
    }

    Assessment assessment(std::move(predicted.images), predicted.set.classCount(),
                          {options.confidence.value_or(predicted.nms.confidence), options.iou},
                          predicted.cap);
    Evaluation evaluation{std::move(predicted), std::move(assessment)};
    evaluation.tightening = std::move(shares);
    if (evaluation.run.id) {
        evaluation.original = scoreOriginalLabels(project, evaluation);
    }
    return evaluation;
}

QStringList describeCaveats(const Evaluation& evaluation) {
    QStringList sentences = QStringList(describeOriginal(evaluation)) + describeOmissions(evaluation);
    if (const int images = evaluation.assessment.imagesOverCap(); images > 0) {
        sentences << Evaluate::tr("%Ln image(s) have more labels than a cap of %1 detections lets the model "
                                  "find, which lowers the mAP. Raise it.",
                                  nullptr, images)
                         .arg(evaluation.assessment.cap());
    }
    if (const int labels = evaluation.tightening ? evaluation.labelsBySegmenter() : 0; labels > 0) {
        sentences << Evaluate::tr(
                         "SAM itself placed %Ln of these %L1 label(s), which flatters a tightened score.",
                         nullptr, labels)
                         .arg(evaluation.set.boxCount());
    }
    sentences.removeAll(QString());
    return sentences;
}

} // namespace boxwright
