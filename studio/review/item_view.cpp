#include "studio/review/item_view.h"

#include "studio/document/label_overlays.h"
#include "studio/document/project_pictures.h"
#include "studio/review/match_overlay.h"
#include "widgets/controls/page_layout.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/theme.h"

#include <QFileInfo>

namespace boxwright {
namespace {

/// It takes no focus on a click, so the keys go on working.
QPushButton* buttonFor(QAction* action) {
    auto* button = new QPushButton(action->icon(), {});
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [=] {
        button->setText(action->iconText());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

ItemView::ItemView(Document& document, const ReviewSession& session, QAbstractItemView& queue)
    : document_(document),
      session_(session),
      bar_(new CanvasBar(*canvas_, queue)),
      explanation_(hintLabel()) {
    wholeImage_ = bar_->addKey(tr("All boxes"), {Qt::Key_O}, [this] { refresh(); });
    wholeImage_->setCheckable(true);
    QAction* fix = bar_->addKey(tr("Edit labels"), {Qt::Key_E}, [this] {
        if (item_) {
            Q_EMIT fixRequested(session_.set().images[item_->image].id);
        }
    });
    fix->setIcon(themedIcon("edit"));
    bar_->addWidget(buttonFor(wholeImage_));
    bar_->addWidget(buttonFor(fix));

    canvas_->setObjectName("reviewCanvas");
    letShrink(*explanation_);
    setFocusProxy(canvas_);
    QVBoxLayout* column = panelLayout(this);
    column->addWidget(bar_);
    column->addWidget(canvas_, 1);
    column->addWidget(explanation_);
    column->addWidget(makeVerdicts());

    connect(&ProjectPictures::of(document).pictures(), &ImageCache::loaded, this, &ItemView::refresh);
    connect(&document.bulkTask(), &Task::runningChanged, this, &ItemView::refresh);
    connect(canvas_, &Canvas::selectionChanged, this, &ItemView::pick);
}

QWidget* ItemView::makeVerdicts() {
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    const auto add = [&](Ruling ruling, const QString& text, const QList<QKeySequence>& keys,
                         const QString& tip) {
        QAction* action = bar_->addKey(text, keys, [=, this] {
            // The edit replaces the item that is shown.
            const QueueItem item = item_.value();
            Q_EMIT aboutToRule();
            rule(ruling, item, session_, document_, text);
        });
        action->setAutoRepeat(false);
        action->setEnabled(false);
        action->setIconText(QString("%1 (%2)").arg(text, keys.front().toString(QKeySequence::NativeText)));
        action->setToolTip(tip);
        verdicts_[ruling] = action;
        QPushButton* button = buttonFor(action);
        button->setMinimumWidth(60);
        row->addWidget(button);
    };
    add(Ruling::AddLabel, tr("Add label"), {Qt::Key_L}, tr("The prediction becomes a new label"));
    add(Ruling::TakeBox, tr("Take box"), {Qt::Key_B}, tr("The label takes the prediction's box"));
    add(Ruling::TakeClass, tr("Take class"), {Qt::Key_C}, tr("The label takes the prediction's class"));
    add(Ruling::DeleteLabel, tr("Delete label"), {Qt::Key_X, Qt::Key_Delete}, tr("The label is removed"));
    add(Ruling::ModelIsWrong, tr("Model is wrong"), {Qt::Key_W},
        tr("The labels stay, and this leaves the queue for good. Press it again to take that back."));
    verdicts_[Ruling::ModelIsWrong]->setCheckable(true);
    return row->parentWidget();
}

void ItemView::showItem(const std::optional<QueueItem>& item) {
    item_ = item;
    refresh();
}

void ItemView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ItemView::refresh() {
    const ImageRecord* record = item_ ? document_.image(session_.set().images[item_->image].id) : nullptr;
    for (const auto& [ruling, action] : verdicts_) {
        action->setEnabled(record != nullptr && isVisible() && !wholeImage_->isChecked() &&
                           document_.canEdit() && applies(ruling, *item_, session_));
    }
    verdicts_[Ruling::ModelIsWrong]->setChecked(item_ && item_->isDisagreement() &&
                                                session_.isJudged(*item_));
    if (record == nullptr) {
        canvas_->setMessage(tr("There is nothing here. Choose another list, or lower the confidence."));
        bar_->setTitle({}, {});
        explanation_->clear();
        return;
    }
    if (!isVisible()) {
        return;
    }
    const BoxRef shown = wholeImage_->isChecked() ? BoxRef{.image = item_->image} : BoxRef(*item_);
    MatchOverlay overlay = overlayOf(session_.assessment(), shown, session_.set().classes);
    showPicture(*canvas_, document_, *record);
    canvas_->setBoxes(std::move(overlay.boxes));
    canvas_->setAreas(std::move(overlay.areas));
    const Box region = regionAround(shown, session_.imageOf(shown), record->size, 2.5);
    if (std::exchange(zoomedTo_, {record->id, region}) != zoomedTo_) {
        canvas_->zoomTo(region);
    }
    bar_->setTitle(QFileInfo(record->path).fileName(),
                   QStringList{tr("%Ln hit(s)", nullptr, overlay.counts.truePositives),
                               tr("%Ln false alarm(s)", nullptr, overlay.counts.falsePositives),
                               tr("%Ln miss(es)", nullptr, overlay.counts.falseNegatives)}
                       .join(" · "));
    const Explained explained = item_->explanation();
    explanation_->setText(wholeImage_->isChecked() ? tr("Click a box to judge it.")
                                                   : tr("%1. %2", "a kind of error, and a sentence on it")
                                                         .arg(explained.title, explained.explanation));
}

void ItemView::hideEvent(QHideEvent* /*event*/) {
    // The keys also work on the queue, and must not judge what cannot be seen.
    for (const auto& [ruling, action] : verdicts_) {
        action->setEnabled(false);
    }
}

void ItemView::pick(std::int64_t key) {
    if (key == 0 || !item_) {
        return;
    }
    canvas_->select(0);
    const BoxRef clicked = refOfKey(item_->image, key);
    for (const Finding& finding : session_.assessment().breakdown().findingsIn(clicked.image)) {
        if (clicked.detection >= 0 ? finding.detection == clicked.detection
                                   : finding.object == clicked.object && finding.labelClass != background) {
            wholeImage_->setChecked(false);
            const QueueItem item = itemOf(finding, session_);
            Q_EMIT picked(item);
            showItem(item);
            return;
        }
    }
}

} // namespace boxwright
