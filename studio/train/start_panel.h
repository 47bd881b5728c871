#pragma once

#include "studio/train/plan_view.h"
#include "studio/train/train_form.h"
#include "studio/train/training_session.h"

#include <QProgressBar>
#include <QPushButton>

namespace boxwright {

/// Says what would train and where, and starts, pauses and stops it.
class StartPanel : public QWidget {
    Q_OBJECT

public:
    StartPanel(Document& document, const TrainForm& form, TrainingSession& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void preview();
    void showSession();
    [[nodiscard]] std::vector<ImageId> imagesInProgress() const;

    Document& document_;
    const TrainForm& form_;
    TrainingSession& session_;
    Task planning_{Lane::Inference};
    PlanView* plan_ = new PlanView;
    QPushButton* markDone_ = new QPushButton;
    QPushButton* start_;
    QPushButton* pause_ = new QPushButton;
    QPushButton* stop_;
    QProgressBar* bar_ = new QProgressBar;
    QLabel* progress_;
};

} // namespace boxwright
