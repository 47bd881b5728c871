#pragma once

#include "studio/background/task.h"

#include <QWidget>

namespace boxwright {

class TrainingSession;

/// For the status bar: a job's stage and progress, with a button to cancel it. Hidden while there is no job.
class TaskStatus : public QWidget {
    Q_OBJECT

public:
    explicit TaskStatus(Task& task);
};

/// For the status bar: the training run's progress and a live line of its loss. Hidden while there is none.
class TrainingStatus : public QWidget {
    Q_OBJECT

public:
    explicit TrainingStatus(TrainingSession& session);
};

} // namespace boxwright
