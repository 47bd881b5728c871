#pragma once

#include "studio/review/review_session.h"

#include <QTableView>

namespace boxwright {

/// The confusion matrix: labels down the side, predictions along the top, and the background last in both.
class ConfusionView : public QTableView {
    Q_OBJECT

public:
    explicit ConfusionView(const ReviewSession& session);

    /// Call it when the session has changed, and has an evaluation.
    void refresh();

Q_SIGNALS:
    /// Either may be `background`.
    void cellChosen(int labelClass, int predictedClass);

private:
    class Model;

    void choose(const QModelIndex& index);

    const ReviewSession& session_;
    Model* model_;
};

} // namespace boxwright
