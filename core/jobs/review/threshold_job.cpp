#include "core/jobs/review/threshold_job.h"

#include "core/project/run_store.h"

#include <ranges>

namespace boxwright {
namespace {

struct Threshold {
    Q_DECLARE_TR_FUNCTIONS(Threshold)
};

Failure unreachableGoal(const CountCurve& curve, const Goal& goal) {
    const auto best = [&](auto measure) {
        return scoreText(std::ranges::max(curve | std::views::drop(1) | std::views::transform(measure)));
    };
    switch (goal.kind) {
    case Goal::Kind::Precision:
        return Failure(Threshold::tr("No threshold gives a precision of %1. The best is %2.")
                           .arg(scoreText(goal.min), best(&MatchCounts::precision)));
    case Goal::Kind::Recall:
        return Failure(Threshold::tr("No threshold gives a recall of %1. The best is %2.")
                           .arg(scoreText(goal.min), best(&MatchCounts::recall)));
    case Goal::Kind::BestF1:
        break;
    }
    return Failure(Threshold::tr("The model finds nothing at any threshold."));
}

std::optional<double> trustworthyConfidence(const CountCurve& curve) {
    constexpr int minLabels = 20;
    // The best confidence of a worse model only floods its images with false positives.
    constexpr double minF1 = 0.1;
    const std::optional<double> best = chooseConfidence(curve, {});
    const auto counts = curve | std::views::drop(1);
    return curve.front().labels() >= minLabels && std::ranges::max(counts, {}, &MatchCounts::f1).f1() >= minF1
               ? best
               : std::nullopt;
}

bool hasUsersConfidences(const RunRecord& run, const RunFiles& files) {
    const std::optional<ConfidenceOrigin> origin = RunStore::open(files).confidenceOrigin();
    // Without a record, whatever is not the default must be the user's.
    return run.options.contains("confidence") ||
           (origin ? origin == ConfidenceOrigin::User
                   : specOf(files).nms.confidence != NmsOptions().confidence);
}

void writeConfidences(const Project& project, const RunRecord& run, const Confidences& confidences,
                      const std::vector<ClassId>& classes, ConfidenceOrigin origin) {
    const RunFiles files(project.folder(), run.id);
    RunStore::open(files).setConfidenceOrigin(origin);
    const ModelSpec model = specOf(files);
    const Confidences ofModel =
        ClassMapping::fromModel(project, run, classes).applyBackwards(confidences, model.classCount());
    if (ofModel != model.nms.confidence) {
        saveConfidences(files, ofModel);
    }
}

} // namespace

ThresholdChoice chooseThresholds(const Breakdown& breakdown, const Goal& goal, bool perClass) {
    ThresholdChoice choice;
    for (int index = 0; perClass && index < std::ssize(breakdown.classCurves); ++index) {
        if (const std::optional<double> own = chooseConfidence(breakdown.classCurves[index], goal)) {
            choice.confidences.byClass[index] = *own;
        } else if (breakdown.byClass[index].labels() > 0) {
            choice.unmet.push_back(index);
        }
    }
    std::optional<double> overall = chooseConfidence(breakdown.curve, goal);
    if (!overall && !choice.confidences.byClass.empty()) {
        overall = chooseConfidence(breakdown.curve, {});
    }
    if (!overall) {
        throw unreachableGoal(breakdown.curve, goal);
    }
    choice.confidences.overall = *overall;
    return choice;
}

QString describeUnmet(const ThresholdChoice& choice, const std::vector<ClassRecord>& classes) {
    QStringList names;
    for (const int index : choice.unmet) {
        names << classes[index].name;
    }
    return names.isEmpty() ? QString()
                           : Threshold::tr("No threshold meets the goal for %1, so the overall one applies.")
                                 .arg(names.join(", "));
}

void saveThresholds(const Project& project, RunId run, const Confidences& confidences,
                    const std::vector<ClassId>& classes) {
    const RunRecord record = runWithModel(project, run);
    const RunLock lock = RunList(project).lock(record.id);
    writeConfidences(project, record, confidences, classes, ConfidenceOrigin::User);
}

Confidences bestConfidences(std::span<const ScoredImage> images, int classCount) {
    Breakdown breakdown;
    BreakdownMaker(images, classCount).make({}, breakdown);
    const double fallback = NmsOptions().confidence.overall;
    Confidences best(trustworthyConfidence(breakdown.curve).value_or(fallback));
    for (int index = 0; index < classCount; ++index) {
        if (const std::optional<double> own = trustworthyConfidence(breakdown.classCurves[index])) {
            best.byClass[index] = *own;
        }
    }
    // A rare class takes the overall confidence, and the high scores of common classes must not hide it.
    if (std::ssize(best.byClass) < classCount) {
        best.overall = std::min(best.overall, fallback);
    }
    return best;
}

void tuneConfidences(const Project& project, const PredictedSet& val) {
    if (val.set.boxCount() > 0 && !hasUsersConfidences(val.run, {project.folder(), val.run.id})) {
        writeConfidences(project, val.run, bestConfidences(val.images, val.set.classCount()),
                         val.set.classIds(), ConfidenceOrigin::Tuned);
    }
}

void tuneConfidences(const Project& project, const RunRecord& run, const LabelledSet& val,
                     const QString& device, const std::stop_token& stop) {
    tuneConfidences(project, predictSet(project, {.run = run, .set = val}, {.device = device}, stop,
                                        [](const Progress&) {}));
}

} // namespace boxwright
