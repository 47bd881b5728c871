#include "studio/window/canvas_bar.h"

#include "widgets/theme/controls.h"
#include "widgets/theme/theme.h"

#include <QToolButton>

namespace boxwright {

CanvasBar::CanvasBar(Canvas& canvas, QAbstractItemView& images, const QList<QWidget*>& alsoKeysOn)
    : images_(images),
      keyed_(QList<QWidget*>{&canvas, &images} + alsoKeysOn),
      row_(new QHBoxLayout(this)),
      title_(headingLabel({})),
      detail_(hintLabel()) {
    row_->setContentsMargins({});
    addButton(addKey(tr("Previous image"), {Qt::Key_A}, [this] { step(-1); }), "previous");
    addButton(addKey(tr("Next image"), {Qt::Key_D}, [this] { step(1); }), "next");

    auto* texts = new QVBoxLayout;
    texts->setSpacing(0);
    for (QLabel* label : {title_, detail_}) {
        label->setWordWrap(false);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        texts->addWidget(label);
    }
    row_->addSpacing(4);
    row_->addLayout(texts, 1);

    addButton(addKey(tr("Fit to window"), {Qt::Key_F}, [&canvas] { canvas.fit(); }), "fit");
    addKey(tr("Zoom in"), {Qt::Key_Plus, Qt::Key_Equal}, [&canvas] { canvas.zoomBy(1.5); });
    addKey(tr("Zoom out"), {Qt::Key_Minus}, [&canvas] { canvas.zoomBy(1 / 1.5); });
}

void CanvasBar::setTitle(const QString& title, const QString& detail) {
    title_->setText(title);
    detail_->setText(detail);
}

QAction* CanvasBar::addKey(const QString& text, const QList<QKeySequence>& keys,
                           const std::function<void()>& act) {
    auto* action = new QAction(text, this);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setToolTip(QString("%1 (%2)").arg(text, keys.front().toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, act);
    for (QWidget* widget : std::as_const(keyed_)) {
        widget->addAction(action);
    }
    return action;
}

void CanvasBar::addButton(QAction* action, const QString& icon) {
    action->setIcon(themedIcon(icon));
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    row_->addWidget(button);
}

bool CanvasBar::step(int rows) {
    const QModelIndex next = images_.model()->index(images_.currentIndex().row() + rows, 0);
    if (next.isValid()) {
        images_.setCurrentIndex(next);
    }
    return next.isValid();
}

} // namespace boxwright
