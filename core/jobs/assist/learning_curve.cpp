#include "core/jobs/assist/learning_curve.h"

#include "core/project/run_list.h"

namespace boxwright {

LearningCurve learningCurveOf(const Project& project) {
    const RunList runs(project);
    LearningCurve curve;
    for (const RunRecord& run : runs.all()) {
        for (const Round& round : runs.rounds(run.id)) {
            if (round.map) {
                curve.ofRounds[round.images] = *round.map;
            }
        }
        if (run.kind == RunKind::Trained && run.status == RunStatus::Finished && run.map) {
            curve.ofRuns[static_cast<int>(
                std::ranges::count_if(project.images(run.revision), &ImageRecord::trains))] = *run.map;
        }
    }
    return curve;
}

} // namespace boxwright
