#include "studio/label/label_page.h"

#include "studio/document/label_overlays.h"
#include "studio/document/project_pictures.h"
#include "studio/images/order_chooser.h"
#include "studio/label/assist_panel.h"
#include "studio/label/box_keys.h"
#include "studio/label/click_panel.h"
#include "widgets/controls/empty_state.h"
#include "widgets/controls/page_layout.h"
#include "widgets/controls/view_tabs.h"
#include "widgets/theme/controls.h"

#include <QActionGroup>

namespace boxwright {

LabelPage::LabelPage(Document& document, ImageListModel& images, Assistant& assistant, Learner& learner,
                     SegmenterSession& segmenter)
    : document_(document),
      images_(images),
      assistant_(assistant),
      segmenter_(segmenter),
      editor_(document, assistant),
      classes_(new ClassPanel(document, editor_.visibility())),
      boxes_(new BoxList(document, editor_, *canvas_)),
      history_(new HistoryPanel(document, editor_)),
      bar_(new CanvasBar(*canvas_, *list_, {boxes_, classes_->list(), history_->focusProxy()})),
      labeller_(new ClickLabeller(document, segmenter, assistant, editor_, *canvas_)),
      clickPanel_(new ClickPanel(segmenter, *labeller_, *bar_)),
      reopen_(new QPushButton(tr("Reopen"))),
      done_(primaryButton(tr("Done"), "check")) {
    addKeys();
    addWidget(new EmptyState("label", tr("No images to label"),
                             tr("Add images on the Images page, or widen its filter.")));
    addWidget(makeColumns(learner));
    connectCanvas();

    connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { openRow(index.row()); });
    connect(&images, &QAbstractItemModel::modelReset, this, &LabelPage::followList);
    connect(&images, &ImageListModel::choiceChanged, this, [this, order = images.order()]() mutable {
        // Whoever asks for another order wants to begin at its start.
        if (std::exchange(order, images_.order()) != images_.order() && order != ImageOrder() &&
            isVisible()) {
            list_->setCurrentIndex(images_.index(0));
        }
    });
    connect(&editor_, &ImageEditor::changed, this, &LabelPage::showBoxes);
    connect(&editor_, &ImageEditor::changed, this, &LabelPage::askForSuggestions);
    connect(clickPanel_->mode(), &QAction::toggled, this, &LabelPage::encodeAhead);
    connect(&assistant, &Assistant::tightened, this, [this](ImageId id) {
        // A suggestion that is being corrected must stay as it is.
        if (editor_.image() != nullptr && editor_.image()->id == id && canvas_->selected().empty()) {
            editor_.takeExtents();
        }
    });
    connect(history_, &HistoryPanel::previewChanged, this, &LabelPage::showBoxes);
    connect(&document, &Document::changed, this, &LabelPage::showState);
    connect(&document, &Document::imageChanged, this, &LabelPage::withdrawQuestion);
    connect(&document, &Document::groupsChanged, this, &LabelPage::showImage);
    connect(&ProjectPictures::of(document).pictures(), &ImageCache::loaded, this, [this](ImageId id) {
        if (editor_.image() != nullptr && editor_.image()->id == id) {
            showImage();
        }
    });
}

LabelPage::~LabelPage() {
    // The panels use the editor, which would otherwise go first.
    history_->disconnect(this);
    delete labeller_;
    delete widget(1);
}

void LabelPage::addKeys() {
    // A held key must not confirm a run of images that nobody looked at. An image gets its split when it is
    // done,
    // so clicks that still wait must come first.
    bar_->addKey(tr("Mark done and go on"), {Qt::Key_Return, Qt::Key_Enter},
                 [this] { labeller_->afterGestures([this] { finishImage(); }); })
        ->setAutoRepeat(false);
    bar_->addKey(tr("Accept all suggestions, mark done and go on"),
                 {Qt::SHIFT | Qt::Key_Return, Qt::SHIFT | Qt::Key_Enter},
                 [this] { labeller_->afterGestures([this] { acceptAndFinishImage(); }); })
        ->setAutoRepeat(false);
    bar_->explain(tr("1 to 9, 0"), tr("Pick a class, also for the selection"));
    for (int row = 0; row < 10; ++row) {
        bar_->addKey({}, {QKeySequence(Qt::Key_0 + (row + 1) % 10)}, [this, row] { classes_->pick(row); });
    }
    bar_->addKey(tr("Find or add a class"), {Qt::Key_N, Qt::Key_Slash}, [this] { classes_->setFocus(); });
    bar_->addKey(tr("Repeat the previous image's boxes"), {Qt::Key_R}, [this] { repeatPrevious(); });
    bar_->addKey(tr("Add a box in the middle, for the arrows to shape"), {Qt::Key_B},
                 [this] { drawInMiddle(); });
    QAction* extremes = bar_->addKey(tr("Draw by clicking four extreme points"), {Qt::Key_E}, [] {});
    extremes->setCheckable(true);
    connect(extremes, &QAction::toggled, canvas_, &Canvas::setDrawsByExtremes);
    bar_->addButton(extremes, "extremes");
    auto* modes = new QActionGroup(this);
    modes->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    modes->addAction(extremes);
    modes->addAction(clickPanel_->mode());
    new BoxKeyBindings(editor_, *canvas_, *bar_);
}

QWidget* LabelPage::makeColumns(Learner& learner) {
    list_->setModel(&images_);
    list_->setObjectName("labelList");
    list_->setAccessibleName(tr("Images"));
    list_->setUniformItemSizes(true);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* left = new QWidget;
    QVBoxLayout* column = panelLayout(left);
    column->addWidget(headingLabel(tr("Images")));
    column->addWidget(new OrderChooser(images_));
    column->addWidget(list_, 1);
    column->addSpacing(4);
    column->addWidget(clickPanel_);
    column->addSpacing(4);
    column->addWidget(new AssistPanel(document_, assistant_, learner, editor_, *canvas_, *bar_));

    reopen_->setObjectName("reopen");
    reopen_->setToolTip(tr("Mark this image in progress, so that it does not train"));
    done_->setToolTip(tr("Every object has its box: let this image train, and go to the next (Enter)"));
    for (QPushButton* button : {reopen_, done_}) {
        button->setFocusPolicy(Qt::TabFocus);
        bar_->addWidget(button);
    }
    connect(reopen_, &QPushButton::clicked, this, [this] { editor_.setState(ImageState::InProgress); });
    connect(done_, &QPushButton::clicked, this,
            [this] { labeller_->afterGestures([this] { finishImage(); }); });
    canvas_->setObjectName("labelCanvas");
    auto* centre = new QWidget;
    column = panelLayout(centre);
    column->addWidget(bar_);
    column->addWidget(canvas_, 1);
    QLabel* hint = hintLabel();
    const auto explain = [hint](bool clicks) {
        hint->setText(
            clicks ? tr("Click an object, or drag roughly · wheel: part or whole · Shift+click adds, "
                        "right-click cuts · "
                        "with Ctrl: select, draw by hand, zoom")
                   : tr("Drag to draw · click to select · digits pick the class · A and D change image · "
                        "Enter marks it done · ? lists all keys"));
    };
    connect(clickPanel_->mode(), &QAction::toggled, hint, explain);
    explain(false);
    column->addWidget(hint);

    auto* tabs = new ViewTabs;
    tabs->setMargins({0, 4, 0, 6});
    tabs->addView(boxes_, tr("Boxes"));
    tabs->addView(history_, tr("History"));
    auto* right = new QWidget;
    column = panelLayout(right);
    column->addWidget(classes_, 1);
    column->addWidget(tabs, 1);
    return threeColumns("label", left, 230, centre, right, 260);
}

void LabelPage::connectCanvas() {
    // A new box is left unselected, so that picking the next box's class does not change this one's.
    connect(canvas_, &Canvas::boxDrawn, this, [this](const boxwright::Box& box) {
        canvas_->select(0);
        labeller_->setLast(editor_.draw(box, classes_->current()));
    });
    connect(canvas_, &Canvas::boxesChanged, this, [this](const std::vector<OverlayBox>& boxes) {
        canvas_->setSelected(
            editor_.change(tr("Change box"), canvas_->selected(), [&](std::int64_t key, Label& label) {
                label.box = findBox(boxes, key)->box;
                label.placedBy = Placer::Person;
            }));
    });
    connect(classes_, &ClassPanel::picked, this, [this](ClassId id) {
        canvas_->setSelected(editor_.change(tr("Change class"), canvas_->selected(),
                                            [id](std::int64_t, Label& label) { label.classId = id; }));
    });
    connect(classes_, &ClassPanel::finishedTyping, canvas_, qOverload<>(&QWidget::setFocus));
    const auto takeClass = [this] {
        canvas_->setDrawColour(document_.classColour(classes_->current()));
        labeller_->setActiveClass(classes_->current());
    };
    connect(classes_, &ClassPanel::currentChanged, this, takeClass);
    takeClass();
}

bool LabelPage::clicks() const {
    return labeller_->isOn();
}

void LabelPage::setClicks(bool clicks) {
    clickPanel_->mode()->setChecked(clicks);
}

void LabelPage::drawInMiddle() {
    if (!canvas_->isEditable()) {
        return;
    }
    const auto seen = intersection(canvas_->regionInView(), boxwright::Box::covering(editor_.image()->size));
    if (!seen.isEmpty()) {
        const auto box =
            boxwright::Box::fromCentre(seen.centreX(), seen.centreY(), seen.width() / 4, seen.height() / 4);
        canvas_->select(editor_.draw(box, classes_->current()).value);
        canvas_->setFocus();
    }
}

void LabelPage::open(ImageId id, LabelId label) {
    wanted_ = {};
    list_->setCurrentIndex(images_.indexOf(id));
    if (label) {
        canvas_->select(label.value);
    }
}

void LabelPage::showEvent(QShowEvent* /*event*/) {
    followList();
    canvas_->setFocus();
}

void LabelPage::hideEvent(QHideEvent* /*event*/) {
    withdrawQuestion();
}

/// Stays on the open image if it is still listed, or else starts where there is work.
void LabelPage::followList() {
    if (!isVisible()) {
        return;
    }
    setCurrentIndex(images_.rowCount() == 0 ? 0 : 1);
    QModelIndex index = images_.indexOf(lastImage());
    if (index.isValid() || !document_.isBusy()) {
        wanted_ = {};
    }
    for (int row = 0; row < images_.rowCount() && !index.isValid(); ++row) {
        if (document_.image(images_.imageAt(row))->state != ImageState::Done) {
            index = images_.index(row);
        }
    }
    list_->setCurrentIndex(index.isValid() ? index : images_.index(0));
    list_->scrollTo(list_->currentIndex());
    openRow(row());
}

void LabelPage::openRow(int row) {
    const ImageId id = row < 0 ? ImageId() : images_.imageAt(row);
    if (editor_.image() == nullptr || editor_.image()->id != id) {
        withdrawQuestion();
        canvas_->cancelGesture();
        ProjectPictures::of(document_).pictures().forgetErrors();
    }
    editor_.open(id);
    showImage();
    encodeAhead();
}

void LabelPage::showImage() {
    if (editor_.image() == nullptr || !isVisible()) {
        return;
    }
    // The cache decodes the last request first.
    for (const int neighbour : {row() - 1, row() + 1}) {
        if (neighbour >= 0 && neighbour < images_.rowCount()) {
            ProjectPictures::of(document_).pictures().whole(*document_.image(images_.imageAt(neighbour)));
        }
    }
    showPicture(*canvas_, document_, *editor_.image());
    showState();
}

std::vector<ImageId> LabelPage::upcoming() const {
    constexpr int ahead = 3;
    std::vector<ImageId> ids;
    for (int next = row(); next >= 0 && next < std::min(row() + ahead, images_.rowCount()); ++next) {
        ids.push_back(images_.imageAt(next));
    }
    return ids;
}

void LabelPage::askForSuggestions() {
    assistant_.preLabelFirst(editor_.suggests() ? upcoming() : std::vector<ImageId>());
}

void LabelPage::encodeAhead() {
    segmenter_.encodeAhead(clicks() ? upcoming() : std::vector<ImageId>());
}

void LabelPage::showBoxes() {
    if (const Revision revision = history_->previewed()) {
        std::vector<OverlayBox> boxes = overlaysOf(document_.withProject([&](const Project& project) {
            return project.labelsOf(editor_.image()->id, revision);
        }),
                                                   document_);
        for (OverlayBox& box : boxes) {
            box.key = 0;
        }
        canvas_->setBoxes(std::move(boxes));
    } else {
        canvas_->setBoxes(editor_.overlays());
    }
    showState();
}

void LabelPage::showState() {
    const ImageRecord* image = editor_.image();
    const bool editable = image != nullptr && document_.canEdit() && !history_->previewed();
    canvas_->setEditable(editable);
    done_->setEnabled(editable);
    reopen_->setEnabled(editable);
    if (image == nullptr) {
        return;
    }
    reopen_->setVisible(image->state == ImageState::Done);
    const int position = document_.catalogue().positionOf(image->id).value();
    QStringList facts{tr("%L1 of %L2").arg(row() + 1).arg(images_.rowCount()), describe(image->state),
                      describe(document_.splits().of(position)),
                      QString("%1×%2").arg(image->size.width).arg(image->size.height)};
    if (document_.catalogue().relations[position].file == FileStatus::Changed) {
        facts.prepend(tr("The file has changed: check its boxes"));
    }
    bar_->setTitle(image->name().toString(),
                   history_->previewed() ? tr("An earlier state. Restore it, or pick the top row to edit.")
                                         : facts.join(" · "));
}

void LabelPage::repeatPrevious() {
    if (row() > 0 && canvas_->isEditable()) {
        const ImageRecord& previous = *document_.image(images_.imageAt(row() - 1));
        editor_.paste(tr("Repeat boxes"), {previous.size, document_.labelsOf(previous.id)});
    }
}

void LabelPage::finishImage() {
    if (editor_.image() == nullptr || history_->previewed()) {
        return;
    }
    // An image that is done without boxes teaches the model that its objects are background.
    if (const int suggested = static_cast<int>(editor_.suggestions().size());
        suggested > 0 && editor_.labels().empty() && document_.canEdit() && question_.isEmpty()) {
        question_ =
            tr("This image has %Ln suggestion(s) and no label. Press Shift+Enter to accept and go on, or "
               "Enter again if it is empty.",
               nullptr, suggested);
        document_.notices().post({Notice::Kind::Warning, question_});
    } else if (editor_.setState(ImageState::Done)) {
        goOn();
    }
}

void LabelPage::acceptAndFinishImage() {
    if (editor_.image() == nullptr || history_->previewed()) {
        return;
    }
    // Whoever accepts image after image must not confirm as empty one that got no suggestions.
    if (editor_.image()->state != ImageState::Done && editor_.labels().empty() &&
        editor_.suggestions().empty()) {
        question_ =
            tr("There is nothing to accept here. Draw the boxes, or press Enter if the image is empty.");
        document_.notices().post({Notice::Kind::Warning, question_});
    } else if (editor_.acceptAllAndFinish()) {
        goOn();
    }
}

void LabelPage::goOn() {
    if (!bar_->step(1)) {
        document_.notices().post(
            {.text = tr(
                 "That was the last image of the list. The Train page can now learn from the done ones.")});
    }
}

void LabelPage::withdrawQuestion() {
    if (!question_.isEmpty()) {
        document_.notices().withdraw(std::exchange(question_, {}));
    }
}

} // namespace boxwright
