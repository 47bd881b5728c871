#pragma once

#include "studio/train/chart_board.h"
#include "studio/train/pinned_panel.h"
#include "studio/train/run_panel.h"
#include "studio/train/train_form.h"
#include "widgets/controls/view_tabs.h"

#include <QStackedWidget>

namespace boxwright {

/// Starts runs and shows the selected one. It reads the run's store, so a run shows the same way whether it
/// is over, trains here or trains in another process.
class TrainPage : public QWidget {
    Q_OBJECT

public:
    TrainPage(Document& document, RunWatcher& runs, TrainingSession& session);

    /// Fills the form for YOLOv1 with a 7×7 grid, starts it unless a run is training, and shows its insides.
    void learnYolo();

Q_SIGNALS:
    /// Those of the form.
    void optionsChanged(const boxwright::TrainOptions& options);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// How far the selected run has been read.
    struct Reading {
        RunId run;
        /// A chain moves on to new ones, which may have more classes.
        Revision revision;
        std::optional<RunStore> store;
        std::optional<LossPoint> lastLoss;
        std::int64_t lastValidation = 0;
    };

    void catchUp();
    void startReading(const RunRecord& run);
    void readNewPoints();

    Document& document_;
    RunWatcher& runs_;
    TrainingSession& session_;
    RunPanel* runPanel_;
    TrainForm* form_;
    QStackedWidget* centre_ = new QStackedWidget;
    ChartBoard* charts_ = new ChartBoard;
    InsideView* inside_;
    ViewTabs* views_ = new ViewTabs;
    PinnedPanel* pinned_;
    Reading reading_;
};

} // namespace boxwright
