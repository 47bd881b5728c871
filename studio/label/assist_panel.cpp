#include "studio/label/assist_panel.h"

#include "widgets/controls/page_layout.h"
#include "widgets/theme/controls.h"

namespace boxwright {

AssistPanel::AssistPanel(const Document& document, Assistant& assistant, Learner& learner,
                         ImageEditor& editor, Canvas& canvas, CanvasBar& bar)
    : document_(document),
      assistant_(assistant),
      learner_(learner),
      editor_(editor),
      canvas_(canvas),
      suggest_(new QCheckBox(tr("Suggest boxes"))),
      onScored_(new QCheckBox(tr("Also on val and test"))),
      tighten_(new QCheckBox(tr("Tighten where it helps"))),
      offer_(hintLabel()),
      accept_(new QPushButton(tr("Accept (S)"))),
      learn_(new QCheckBox(tr("Learn as I label"))),
      learning_(hintLabel()) {
    suggest_->setChecked(editor.suggests());
    suggest_->setToolTip(
        tr("The current model proposes dashed boxes. They are no labels until you accept them (G)"));
    onScored_->setObjectName("suggestOnScored");
    onScored_->setToolTip(tr("A model scores too well on labels that it suggested itself"));
    tighten_->setObjectName("tighten");
    tighten_->setChecked(true);
    leniency_->setRange(-10, 10);
    leniency_->setPageStep(2);
    leniency_->setAccessibleName(tr("How many suggestions"));
    leniency_->setToolTip(tr("In the middle, the suggestions need the fewest corrections on the val images"));
    offer_->setObjectName("offer");
    // The panel must not change its height, and move the list, from one image to the next.
    offer_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    offer_->setAlignment(Qt::AlignTop);
    accept_->setToolTip(tr("Make labels of the suggestions on screen"));
    learn_->setObjectName("learn");
    learn_->setToolTip(tr("Train in short rounds in the background, on the images that are done so far"));

    auto* range = new QHBoxLayout;
    range->addWidget(hintLabel(tr("Fewer")));
    range->addWidget(leniency_, 1);
    range->addWidget(hintLabel(tr("More")));
    QVBoxLayout* column = panelLayout(this);
    column->setContentsMargins({});
    column->addWidget(headingLabel(tr("Model")));
    column->addWidget(suggest_);
    column->addWidget(onScored_);
    column->addWidget(tighten_);
    column->addLayout(range);
    column->addWidget(offer_);
    column->addWidget(accept_);
    column->addWidget(learn_);
    column->addWidget(learning_);
    for (QWidget* control :
         std::initializer_list<QWidget*>{suggest_, onScored_, tighten_, leniency_, accept_, learn_}) {
        control->setFocusPolicy(Qt::TabFocus);
    }

    QAction* accepting = bar.addKey(tr("Accept the suggestions on screen"), {Qt::Key_S},
                                    [this] { editor_.accept(suggestionsOnScreen()); });
    accepting->setAutoRepeat(false);
    bar.addKey(tr("Accept only the selected ones"), {Qt::SHIFT | Qt::Key_S},
               [this] { editor_.accept(canvas_.selected()); });
    bar.addKey(tr("Suggestions, on or off"), {Qt::Key_G}, [this] { suggest_->toggle(); });
    bar.addKey(tr("Fewer suggestions"), {Qt::Key_Comma},
               [this] { leniency_->triggerAction(QSlider::SliderSingleStepSub); });
    bar.addKey(tr("More suggestions"), {Qt::Key_Period},
               [this] { leniency_->triggerAction(QSlider::SliderSingleStepAdd); });
    connect(accept_, &QPushButton::clicked, accepting, &QAction::trigger);
    connect(suggest_, &QCheckBox::toggled, &editor, &ImageEditor::setSuggests);
    connect(onScored_, &QCheckBox::toggled, &assistant, &Assistant::setSuggestsOnScored);
    connect(tighten_, &QCheckBox::toggled, this, [this](bool tightens) {
        assistant_.setTightens(tightens);
        editor_.takeExtents();
    });
    connect(leniency_, &QSlider::valueChanged, this,
            [this](int steps) { assistant_.setLeniency(steps * 0.05); });
    connect(learn_, &QCheckBox::toggled, &learner, &Learner::setOn);
    connect(&editor, &ImageEditor::changed, this, &AssistPanel::refresh);
    connect(&learner, &Learner::changed, this, &AssistPanel::refresh);
}

BoxKeys AssistPanel::suggestionsOnScreen() const {
    BoxKeys keys;
    for (const OverlayBox& box : canvas_.boxes()) {
        if (editor_.suggestions().contains(box.key) &&
            !intersection(box.box, canvas_.regionInView()).isEmpty()) {
            keys.insert(box.key);
        }
    }
    return keys;
}

QString AssistPanel::describeOffer() const {
    if (editor_.image() == nullptr || !editor_.suggests()) {
        return {};
    }
    if (const auto count = static_cast<int>(editor_.suggestions().size()); count > 0) {
        return tr("%Ln suggestion(s). Select one to adjust it, or X to reject it.", nullptr, count);
    }
    switch (assistant_.offerFor(editor_.image()->id)) {
    case Assistant::Offer::NoModel:
        return tr("There is no model yet. Switch on learning below, or train one.");
    case Assistant::Offer::Done:
        return tr("This image is done. Reopen it for suggestions.");
    case Assistant::Offer::Scored:
        return tr("None here: this image scores the model, so draw it by hand.");
    case Assistant::Offer::WantedForVal:
        return tr("None here: this image is set aside for val, so draw it by hand.");
    case Assistant::Offer::Suggests:
        break;
    }
    if (assistant_.isTooWeak()) {
        return tr("The model is too weak to suggest yet. More shows its boxes anyway.");
    }
    return editor_.hasPreLabels() ? tr("Nothing to suggest here.")
                                  : tr("The model has yet to see this image.");
}

QString AssistPanel::describeLearning() const {
    const std::optional<double> kept = assistant_.keptShare();
    return kept ? tr("You kept %L1% of its latest suggestions.").arg(qRound(100 * *kept)) + ' ' +
                      learner_.status()
                : learner_.status();
}

QString AssistPanel::describeTightening() const {
    QStringList names;
    if (const auto tightening = assistant_.tightening()) {
        for (const ClassRecord& record : document_.classes()) {
            if (tightening->shareOf(record.id) > 0) {
                names << record.name;
            }
        }
    }
    return tr("Once Click to box has been used, SAM places the edges of suggestions, in the classes where "
              "that fits your labels better.") +
           (names.isEmpty() ? QString() : ' ' + tr("Now: %1.").arg(QLocale().createSeparatedList(names)));
}

void AssistPanel::refresh() {
    offer_->setText(describeOffer());
    accept_->setEnabled(!editor_.suggestions().empty());
    onScored_->setEnabled(editor_.suggests());
    tighten_->setEnabled(editor_.suggests());
    tighten_->setToolTip(plainToolTip(describeTightening()));
    leniency_->setEnabled(editor_.suggests());
    learn_->setChecked(learner_.isOn());
    learning_->setText(describeLearning());
    learning_->setVisible(learner_.isOn());
}

} // namespace boxwright
