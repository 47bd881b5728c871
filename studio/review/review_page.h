#pragma once

#include "studio/document/run_watcher.h"
#include "studio/review/nms_preview.h"
#include "studio/review/score_panel.h"
#include "studio/window/canvas_bar.h"
#include "widgets/controls/empty_state.h"

#include <QComboBox>
#include <QStackedWidget>
#include <QTreeView>

namespace boxwright {

/// A run's predictions over today's labels, the worst images first.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    ReviewPage(Document& document, RunWatcher& runs);

    Task& scoringTask() { return scoring_; }

Q_SIGNALS:
    void fixRequested(boxwright::ImageId id);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// What an evaluation follows from.
    struct Source {
        RunId run;
        Split split = Split::Val;
        Revision revision;
        QDateTime modelTime;

        bool operator==(const Source&) const = default;
    };

    QWidget* makeList();
    QWidget* makeCanvas();
    void listRuns();
    void scoreIfStale();
    void showResult(JobResult<Evaluation> result);
    void showMessage(const QString& title, const QString& hint);
    void showImage();
    [[nodiscard]] ImageId openImage() const;

    Document& document_;
    RunWatcher& runs_;
    ReviewModel model_;
    NmsPreview nmsPreview_;
    Task scoring_{Lane::Inference};
    Source source_;
    QComboBox* run_ = new QComboBox;
    QComboBox* split_ = new QComboBox;
    QTreeView* list_ = new QTreeView;
    QStackedWidget* centre_ = new QStackedWidget;
    EmptyState* message_ = new EmptyState("review", {}, {});
    Canvas* canvas_ = new Canvas;
    CanvasBar* bar_;
    ScorePanel* scores_;
};

} // namespace boxwright
