#pragma once

#include "core/jobs/review/compare_job.h"
#include "studio/document/run_watcher.h"
#include "studio/review/review_session.h"
#include "widgets/canvas/canvas.h"
#include "widgets/controls/number_table.h"

#include <QComboBox>
#include <QLabel>

namespace boxwright {

/// The session's run beside another: the verdict, and each object that only one of them finds.
class CompareView : public QWidget {
    Q_OBJECT

public:
    CompareView(Document& document, const RunWatcher& runs, const ReviewSession& session);

    Task& task() { return task_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// What a comparison follows from.
    struct Source {
        CompareOptions options;
        Revision revision;
        std::array<WeightsId, 2> weights{};

        bool operator==(const Source&) const = default;
    };

    struct Side {
        QLabel* title = nullptr;
        Canvas* canvas = nullptr;
    };

    void listRuns();
    void compareIfStale();
    void showComparison(const QString& message);
    void showObject(bool zoom);

    Document& document_;
    const RunWatcher& runs_;
    const ReviewSession& session_;
    Source source_;
    std::optional<Comparison> comparison_;
    /// In the order of the list.
    std::vector<BoxRef> objects_;
    Task task_{Lane::Inference};
    QComboBox* other_ = new QComboBox;
    QLabel* verdict_;
    QWidget* details_ = new QWidget;
    NumberTable* table_;
    QTreeWidget* list_;
    std::array<Side, 2> sides_;
};

} // namespace boxwright
