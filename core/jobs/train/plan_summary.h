#pragma once

#include "core/jobs/train/training_plan.h"

namespace boxwright {

/// One labelled value of a plan, in translated plain text.
struct PlanRow {
    QString label;
    QString value;
    /// Whether the options left it, or a part of it, to the planner.
    bool automatic = false;
    /// What the value is too short to say, such as its reason. May be empty.
    QString detail;
};

using PlanSummary = std::vector<PlanRow>;

/// What will train, from what, on what and where. `asked` are the options that the plan was made from. Keep
/// it off the GUI thread.
PlanSummary summarize(const TrainingPlan& plan, const TrainOptions& asked);

/// An indented line for each row.
QString describe(const PlanSummary& summary);

} // namespace boxwright
