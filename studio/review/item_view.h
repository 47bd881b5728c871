#pragma once

#include "studio/review/verdicts.h"
#include "widgets/canvas/canvas_bar.h"

#include <QPushButton>

namespace boxwright {

/// One item of the queue in its image, zoomed to its boxes, with a key for each verdict.
class ItemView : public QWidget {
    Q_OBJECT

public:
    /// Previous and next move along `queue`, on which the keys work too.
    ItemView(Document& document, const ReviewSession& session, QAbstractItemView& queue);

    /// The view stays where the user has put it for as long as the region is the same.
    void showItem(const std::optional<QueueItem>& item);

Q_SIGNALS:
    void aboutToRule();
    /// The user clicked another box, which is about to show.
    void picked(const boxwright::BoxRef& ref);
    void fixRequested(boxwright::ImageId id);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeVerdicts();
    void refresh();
    /// Shows another box of the image, which need not be in the queue.
    void pick(std::int64_t key);

    Document& document_;
    const ReviewSession& session_;
    std::optional<QueueItem> item_;
    std::pair<ImageId, Box> zoomedTo_;
    Canvas* canvas_ = new Canvas;
    CanvasBar* bar_;
    QLabel* explanation_;
    QAction* wholeImage_ = nullptr;
    std::map<Ruling, QAction*> verdicts_;
};

} // namespace boxwright
