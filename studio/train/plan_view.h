#pragma once

#include "core/jobs/train/plan_summary.h"

#include <QWidget>

class QFormLayout;

namespace boxwright {

/// A plan as labelled values, of which those that the planner chose are tagged "Auto".
class PlanView : public QWidget {
    Q_OBJECT

public:
    PlanView();

    void showPlan(const PlanSummary& summary);
    /// In place of the plan.
    void showError(const QString& sentence);

private:
    void clear();

    QFormLayout* form_;
};

} // namespace boxwright
