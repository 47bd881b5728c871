#pragma once

#include "studio/review/queue_model.h"

#include <QComboBox>
#include <QLabel>
#include <QTreeView>

namespace boxwright {

/// The queue as a list, and the choice of what it holds. It keeps the user's place as the queue changes.
class QueuePanel : public QWidget {
    Q_OBJECT

public:
    QueuePanel(QueueModel& model, const ReviewSession& session);

    [[nodiscard]] QTreeView& list() const { return *list_; }
    [[nodiscard]] std::optional<QueueItem> currentItem() const;

    /// One that a click on a number asked for.
    void select(const Selection& selection);
    /// Notes the current item as the one to come back to when its edit is undone.
    void rememberPlace();
    void returnTo(ImageId image);
    /// Makes the reference the current item, if it is in the queue.
    void follow(const BoxRef& ref);

Q_SIGNALS:
    /// Also when the same item is still current after the queue has changed.
    void currentChanged();

private:
    void choose(int index);
    void keepPlace();
    void goTo(int row);

    QueueModel& model_;
    /// In the order of the choices. One that was clicked through to comes last.
    std::vector<Selection> selections_;
    QComboBox* choice_ = new QComboBox;
    QLabel* count_;
    QTreeView* list_ = new QTreeView;
    int row_ = 0;
    std::optional<QueueModel::Key> key_;
    std::vector<QueueModel::Key> judged_;
};

} // namespace boxwright
