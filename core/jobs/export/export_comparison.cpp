#include "core/jobs/export/export_comparison.h"

#include "core/base/random.h"
#include "core/jobs/data/survey_job.h"
#include "core/jobs/review/predicted_set.h"
#include "core/metrics/coco_scores.h"

namespace boxwright {
namespace {

struct Exporting {
    Q_DECLARE_TR_FUNCTIONS(ExportModel)
};

LabelledSet valSample(const Project& project, RunId run) {
    constexpr std::size_t most = 500;
    const LabelledSet val = loadLabelledSet(project).ofSplit(Split::Val).unseenBy(project, run);
    std::vector<std::size_t> positions(std::from_range,
                                       Random{0}.permutation(val.imageCount()) | std::views::take(most));
    std::ranges::sort(positions);
    return val.select(positions);
}

} // namespace

ExportComparison compareExport(const Project& project, const RunRecord& run, const QString& file, bool hasNms,
                               const std::stop_token& stop, const OnProgress& onProgress) {
    surveyLabelledFiles(project, stop, onProgress);
    const LabelledSet val = valSample(project, run.id);
    const ClassMapping mapping = ClassMapping::fromModel(project, run, val.classIds());
    const int cap = defaultCap(val);
    std::vector<ImageFile> files;
    for (const ImageRecord& image : val.images.empty()
                                        ? project.images({}, 21)
                                        : std::vector<ImageRecord>(val.images.begin(), val.images.end())) {
        files.push_back({image.path, image.size});
    }

    ExportComparison comparison{.atConfidences = hasNms};
    Progress progress{.stage = Exporting::tr("Comparing"), .total = 2 * val.imageCount()};
    const auto measure = [&](const Predictor& predictor) {
        NmsOptions nms = forScoring(predictor.spec().nms, cap);
        nms.confidence = hasNms ? predictor.spec().nms.confidence : nms.confidence;
        std::vector<ScoredImage> scored;
        auto image = val.images.begin();
        const auto take = [&](Prediction prediction, Size /*fullSize*/) {
            if (prediction) {
                scored.push_back({objectsOf(*image),
                                  suppress(mapping.apply(std::move(*prediction)), forScoring(nms, cap))});
            }
            ++image;
            ++progress.done;
            onProgress(progress);
        };
        predictStream(predictor, nms, streamOf(std::span(files).first(val.images.size()), predictor.spec()),
                      take, stop);
        comparison.images = static_cast<int>(scored.size());
        const double map = scoreCoco(scored, val.classCount(), cap).map();
        return ModelMeasures{map < 0 ? std::nullopt : std::optional(map),
                             millisecondsPerImage(predictor, files, stop)};
    };
    const Device cpu = selectDevice("cpu");
    comparison.original = measure(*openRun({project.folder(), run.id}, cpu));
    comparison.exported = measure(*openModel(toPath(file), cpu));
    return comparison;
}

QString describe(const ExportComparison& comparison) {
    const auto& [original, exported, images, atConfidences] = comparison;
    QStringList sentences;
    if (original.map) {
        sentences << Exporting::tr("On %Ln val image(s) its mAP is %1, and the original's %2.", nullptr,
                                   images)
                         .arg(scoreText(exported.map), scoreText(original.map));
        if (atConfidences) {
            sentences << Exporting::tr("Both count only boxes over the model's confidences.");
        }
    }
    if (original.milliseconds && exported.milliseconds) {
        sentences << Exporting::tr("An image takes %1 ms on this CPU, and %2 ms with the original.")
                         .arg(decimals(*exported.milliseconds, 1), decimals(*original.milliseconds, 1));
    }
    return sentences.join(' ');
}

} // namespace boxwright
