#pragma once

#include "studio/document/run_watcher.h"
#include "studio/train/training_session.h"

#include <QPushButton>
#include <QTreeWidget>

namespace boxwright {

/// The list of runs, with what can be done to the selected one.
class RunPanel : public QWidget {
    Q_OBJECT

public:
    RunPanel(Document& document, RunWatcher& runs, TrainingSession& session);

    [[nodiscard]] RunId selected() const;

Q_SIGNALS:
    void selectionChanged();
    /// For a finished run, that means to extend it.
    void resumeRequested(const boxwright::RunRecord& run);

private:
    void listRuns();
    void select(RunId id);
    void updateButtons();
    void togglePin();

    Document& document_;
    RunWatcher& runs_;
    TrainingSession& session_;
    QTreeWidget* list_;
    QPushButton* resume_ = new QPushButton;
    QPushButton* pin_ = new QPushButton;
};

} // namespace boxwright
