#include "core/jobs/review/best_run.h"

#include "core/jobs/data/survey_job.h"
#include "core/jobs/review/threshold_job.h"

namespace boxwright {
namespace {

struct BestRun {
    Q_DECLARE_TR_FUNCTIONS(BestRun)
};

PredictedSet predictRun(const Project& project, const RunRecord& run, const LabelledSet& set,
                        const QString& device, const std::stop_token& stop) {
    return predictSet(project, {.run = run, .set = set}, {.device = device}, stop, [](const Progress&) {});
}

std::optional<CocoScores> scoresOf(const PredictedSet& predicted) {
    CocoScores scores = scoreCoco(predicted.images, predicted.set.classCount(), predicted.cap);
    return scores.map() < 0 ? std::nullopt : std::optional(std::move(scores));
}

} // namespace

std::optional<CocoScores> scoreRun(const Project& project, const RunRecord& run, const LabelledSet& set,
                                   const QString& device, const std::stop_token& stop) {
    return set.boxCount() == 0 ? std::nullopt : scoresOf(predictRun(project, run, set, device, stop));
}

bool beatsBestRun(const Project& project, const RunRecord& run, const LabelledSet& val, const QString& device,
                  const std::stop_token& stop) {
    const RunList runs(project);
    const RunId best = runs.best();
    if (!runs.hasModel(best) || best == run.id) {
        return true;
    }
    if (const LabelledSet fair = val.unseenBy(project, best).unseenBy(project, run.id); fair.boxCount() > 0) {
        PredictedSet own = predictRun(project, run, fair, device, stop);
        PredictedSet holder = predictRun(project, runs.get(best), fair, device, stop);
        keepSharedImages(own, holder);
        if (own.set.boxCount() == 0) {
            return false;
        }
        const auto ownMap = scoresOf(own).transform(&CocoScores::map);
        if (const auto holderMap = scoresOf(holder).transform(&CocoScores::map); ownMap != holderMap) {
            return ownMap > holderMap;
        }
    }
    return !run.isChain() || run.parent == best;
}

QStringList scoreAndPromote(const Project& project, RunRecord& run, const QString& device,
                            const std::stop_token& stop) {
    RunList runs(project);
    QStringList notes;
    const auto score = [&](const LabelledSet& val) {
        const PredictedSet predicted = predictRun(project, run, val, device, stop);
        if (const std::optional<CocoScores> scores = scoresOf(predicted)) {
            run.map = scores->map();
            run.map50 = scores->map50();
        }
        notes << (predicted.images.empty() ? QStringList(describeUnreadableSplit(predicted, Split::Val))
                                           : describeOmissions(predicted));
        if (const auto error = attempt([&] { tuneConfidences(project, predicted); })) {
            notes << BestRun::tr("The best confidences were not saved. %1").arg(*error);
        }
    };
    const JobResult<bool> wins = runJob([&] {
        surveyLabelledFiles(project, stop, [](const Progress&) {});
        const LabelledSet all = loadLabelledSet(project).ofSplit(Split::Val);
        const LabelledSet val = all.unseenBy(project, run.id);
        notes << describeOmissions({.seenInTraining = all.imageCount() - val.imageCount()});
        if (val.boxCount() > 0) {
            score(val);
        }
        return beatsBestRun(project, run, val, device, stop);
    });
    // When scoring is stopped or fails, each run's own score must do.
    if (wins.value ? *wins.value : !runs.hasModel(runs.best()) || run.map > runs.get(runs.best()).map) {
        runs.setBest(run.id);
    }
    return notes;
}

} // namespace boxwright
