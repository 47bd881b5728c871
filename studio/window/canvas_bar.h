#pragma once

#include "widgets/canvas/canvas.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QLabel>

namespace boxwright {

/// The row above a canvas, on the Label and Review pages: previous, next, the image's name, and zoom.
/// It also holds the page's keys.
class CanvasBar : public QWidget {
    Q_OBJECT

public:
    /// Previous and next move along `images`. Keys work while it, the canvas or one of `alsoKeysOn` has the
    /// focus, so they never take letters from a text field.
    CanvasBar(Canvas& canvas, QAbstractItemView& images, const QList<QWidget*>& alsoKeysOn = {});

    void setTitle(const QString& title, const QString& detail);
    QAction* addKey(const QString& text, const QList<QKeySequence>& keys, const std::function<void()>& act);
    /// At the right end.
    void addWidget(QWidget* widget) { row_->addWidget(widget); }
    /// Returns false at either end of the list.
    bool step(int rows);

private:
    void addButton(QAction* action, const QString& icon);

    QAbstractItemView& images_;
    QList<QWidget*> keyed_;
    QHBoxLayout* row_;
    QLabel* title_;
    QLabel* detail_;
};

} // namespace boxwright
