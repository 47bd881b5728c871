#include "core/jobs/review/audit_job.h"

#include "core/jobs/review/box_refs.h"

namespace boxwright {
namespace {

void addSuspects(const PredictedSet& predicted, Split split, const Dismissals& dismissals,
                 AuditReport& report) {
    const LabelledSet& set = predicted.set;
    const auto named = [&](const auto& boxes, int index) {
        return index < 0
                   ? std::nullopt
                   : std::optional(LabelledBox{set.classes[boxes[index].classIndex].name, boxes[index].box});
    };
    const Auditor auditor(predicted.images, set.classCount());
    for (int position = 0; position < set.imageCount(); ++position) {
        const ScoredImage& image = predicted.images[position];
        for (const Suspect& suspect : auditor.suspectsIn(image, position)) {
            if (dismissals.at(suspect, image, set).empty()) {
                report.mistakes.push_back({set.images[position].path, split, suspect.mistake, suspect.score,
                                           named(image.objects, suspect.object),
                                           named(image.detections, suspect.detection)});
            }
        }
    }
}

} // namespace

AuditReport audit(const AuditOptions& options, const std::stop_token& stop, const OnProgress& onProgress) {
    const Project project = Project::openToRead(options.project);
    const RunRecord run = runToReview(project, options.run);
    const LabelledSet all = loadLabelledSet(project);
    const Dismissals dismissals(project.dismissals());

    AuditReport report;
    bool looked = false;
    int unreadable = 0;
    for (const Split split : allSplits) {
        if (!options.allSplits && split != options.split) {
            continue;
        }
        EvalSet evalSet = coveredEvalSet(project, run, all.ofSplit(split));
        if (evalSet.set.images.empty()) {
            continue;
        }
        const PredictedSet predicted = predictSet(project, std::move(evalSet), options, stop, onProgress);
        report.problems.append_range(predicted.problems);
        if (predicted.images.empty()) {
            report.omissions << describeUnreadableSplit(predicted, split);
            continue;
        }
        addSuspects(predicted, split, dismissals, report);
        unreadable += predicted.unreadable;
        looked = true;
    }
    report.omissions << describeOmissions({.unreadable = unreadable});
    if (!looked && !report.omissions.isEmpty()) {
        throw Failure(report.omissions.join('\n'));
    }
    if (!looked) {
        throw Failure(QCoreApplication::translate("Audit", "There are no done images for run %1 to audit.")
                          .arg(run.id.value));
    }
    std::ranges::stable_sort(report.mistakes, std::greater{}, &SuspectedMistake::score);
    return report;
}

} // namespace boxwright
