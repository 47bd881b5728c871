#include "core/jobs/review/compare_job.h"

#include "core/jobs/data/survey_job.h"

namespace boxwright {
namespace {

struct Compare {
    Q_DECLARE_TR_FUNCTIONS(Compare)
};

std::optional<double> timeDetection(const Project& project, const EvalSet& evalSet, const QString& device,
                                    const std::stop_token& stop) {
    if (evalSet.run.isImported()) {
        return std::nullopt;
    }
    std::vector<ImageFile> files;
    files.reserve(evalSet.set.images.size());
    for (const DoneImage& image : evalSet.set.images) {
        files.push_back({image.path});
    }
    return millisecondsPerImage(
        *openRun({project.folder(), evalSet.run.id}, selectDevice(device.toStdString())), files, stop);
}

} // namespace

Comparison compare(const CompareOptions& options, const std::stop_token& stop, const OnProgress& onProgress) {
    const Project project = Project::openToRead(options.project);
    const RunRecord firstRun = runToReview(project, options.run);
    const RunRecord secondRun = runToReview(project, options.secondRun);
    const LabelledSet all = imagesOfSplit(project, options.split);
    if (!firstRun.isImported() || !secondRun.isImported()) {
        surveyLabelledFiles(project, stop, onProgress);
    }
    const LabelledSet fair =
        fairEvalSet(project, secondRun, fairEvalSet(project, firstRun, all, options.split).set, options.split)
            .set;
    PredictedSet ofFirst = predictSet(project, {.run = firstRun, .set = fair}, options, stop, onProgress);
    PredictedSet ofSecond = predictSet(project, {.run = secondRun, .set = fair}, options, stop, onProgress);
    keepSharedImages(ofFirst, ofSecond);
    std::vector<Problem> problems = ofFirst.problems;
    std::ranges::copy_if(ofSecond.problems, std::back_inserter(problems), [&](const Problem& problem) {
        return !std::ranges::contains(ofFirst.problems, problem);
    });
    if (ofFirst.images.empty()) {
        throw Failure(describeUnreadableSplit({.problems = problems}, options.split));
    }

    LabelledSet set = ofFirst.set;
    const auto contender = [&](PredictedSet& predicted) {
        const std::optional<double> milliseconds = timeDetection(project, predicted, options.device, stop);
        Assessment assessment(std::move(predicted.images), set.classCount(), {predicted.nms.confidence},
                              predicted.cap);
        return Contender{predicted.run, std::move(assessment), milliseconds};
    };
    Contender first = contender(ofFirst);
    Contender second = contender(ofSecond);
    if (first.assessment.coco().map() < 0) {
        throw Failure(
            Compare::tr("The images that neither run trained on have no boxes to compare them by."));
    }

    const Interval interval = bootstrapMapDifference(
        first.assessment.images(), second.assessment.images(), set.classCount(), ofFirst.cap, [&](int done) {
            throwIfStopped(stop);
            onProgress({Compare::tr("Resampling"), done, resampleCount});
        });
    ChangedObjects changed = changedObjects(first.assessment.breakdown(), second.assessment.breakdown());
    const int leftOut = all.imageCount() - set.imageCount();
    return {std::move(set),     leftOut, std::move(first), std::move(second), interval, std::move(changed),
            std::move(problems)};
}

QString describe(const Comparison& comparison) {
    const QString first = QString::number(comparison.first.run.id.value);
    const QString second = QString::number(comparison.second.run.id.value);
    const Interval& interval = comparison.interval;
    const auto withSign = [](double value) -> QString { return (value < 0 ? "" : "+") + decimals(value, 3); };
    QStringList sentences{
        !comparison.isDecided()
            ? Compare::tr("These images cannot tell runs %1 and %2 apart.").arg(first, second)
        : interval.low > 0 ? Compare::tr("Run %1 is better than run %2.").arg(second, first)
                           : Compare::tr("Run %1 is worse than run %2.").arg(second, first),
        Compare::tr("On %Ln image(s), mAP changes by %1 (95% interval: %2 to %3).", nullptr,
                    comparison.set.imageCount())
            .arg(withSign(comparison.difference()), withSign(interval.low), withSign(interval.high)),
        Compare::tr("Objects fixed: %1. Broken: %2.")
            .arg(QString::number(comparison.changed.fixed.size()),
                 QString::number(comparison.changed.broken.size()))};
    if (comparison.leftOut > 0) {
        sentences << Compare::tr("Left out %Ln image(s) that one of them trained on (or on a copy), does not "
                                 "cover or cannot read.",
                                 nullptr, comparison.leftOut);
    }
    return sentences.join(' ');
}

} // namespace boxwright
