#include "studio/train/train_form.h"

#include "core/jobs/text/model_wording.h"
#include "widgets/controls/page_layout.h"
#include "widgets/theme/controls.h"

#include <QEvent>
#include <QToolButton>

namespace boxwright {
namespace {

enum Flips { AsTheModelPrefers, NoFlips, LeftRight, BothWays };

template <class Number>
std::optional<Number> numberIn(const QDoubleSpinBox* field) {
    const bool automatic = !field->specialValueText().isEmpty() && field->value() == field->minimum();
    return automatic ? std::nullopt : std::optional(static_cast<Number>(field->value()));
}

/// QFormLayout would put the title near the top of a tall field, and size each form's titles apart.
void addField(QFormLayout& form, const QString& title, QWidget* field) {
    QLabel* label = plainLabel(title);
    label->setMinimumSize(label->fontMetrics().averageCharWidth() * 11, field->sizeHint().height());
    label->setWordWrap(true);
    label->setBuddy(field);
    field->setAccessibleName(title);
    form.addRow(label, field);
}

} // namespace

TrainForm::TrainForm(RunWatcher& runs)
    : aboutModel_(hintLabel()), aboutStart_(hintLabel()), start_(new StartChooser(runs)) {
    auto* form = new QFormLayout;
    QStringList names;
    for (const FamilyInfo& family : families()) {
        names.append(QString::fromStdString(family.name));
    }
    model_ = addChoice(*form, tr("Model"), tr("The kind of network"), names);
    model_->setObjectName("model");
    form->addRow(aboutModel_);
    addField(*form, tr("Start from"), start_);
    aboutStart_->setText(tr("ResNet-18 can do better on animals in clutter."));
    form->addRow(aboutStart_);

    amount_->setObjectName("budget");
    amount_->setAccessibleName(tr("Length"));
    amount_->setToolTip(tr("The learning rate's schedule stretches to fit"));
    amount_->setDecimals(0);
    amount_->setRange(1, 100'000);
    amount_->setValue(Budget().amount);
    unit_->setObjectName("budgetUnit");
    unit_->setAccessibleName(tr("Unit of length"));
    unit_->setToolTip(tr("Train for a time, or for so many passes through the images"));
    unit_->addItems({tr("minutes"), tr("epochs")});
    auto* length = new QHBoxLayout(new QWidget);
    length->addWidget(amount_, 1);
    length->addWidget(unit_, 1);
    length->setContentsMargins({});
    addField(*form, tr("Length"), length->parentWidget());

    QWidget* more = makeMoreSettings();
    auto* unfold = new QToolButton;
    unfold->setText(tr("More settings"));
    unfold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    unfold->setArrowType(Qt::RightArrow);
    unfold->setAutoRaise(true);
    connect(unfold, &QToolButton::clicked, more, [=] {
        more->setVisible(more->isHidden());
        unfold->setArrowType(more->isHidden() ? Qt::RightArrow : Qt::DownArrow);
    });

    QVBoxLayout* column = panelLayout(this);
    column->setContentsMargins({});
    column->addWidget(headingLabel(tr("New run")));
    column->addLayout(form);
    column->addWidget(unfold);
    column->addWidget(more);
    more->hide();

    // Before `changed`, which must find the new family's fields.
    model_->disconnect(this);
    connect(model_, &QComboBox::currentIndexChanged, this, &TrainForm::showFamily);
    connect(start_, &StartChooser::changed, this, &TrainForm::changed);
    connect(amount_, &QDoubleSpinBox::valueChanged, this, &TrainForm::changed);
    connect(unit_, &QComboBox::currentIndexChanged, this, &TrainForm::changed);
    showFamily();
}

QWidget* TrainForm::makeMoreSettings() {
    auto* form = new QFormLayout;
    size_ = addNumber(
        *form, tr("Input size"),
        tr("The longer side that images are shrunk to. Small objects need more; time grows with its square."),
        {.name = "size", .min = minInputSize, .max = maxInputSize});
    tiles_ =
        addChoice(*form, tr("Tiles"),
                  tr("Works at full resolution, in tiles of the input's size. Auto does so when shrinking "
                     "would lose the objects."),
                  {tr("Auto"), tr("On"), tr("Off")});
    batch_ = addNumber(*form, tr("Batch"), tr("Images a step. Memory grows with it."),
                       {.name = "batch", .min = 1, .max = 1024});
    rate_ = addNumber(*form, tr("Learning rate"),
                      tr("The peak size of a step. Lower it if the loss jumps or turns infinite."),
                      {.name = "rate", .min = 1});
    rate_->setDecimals(5);
    rate_->setRange(0, 1);
    rate_->setSingleStep(0.0005);
    confidence_ = addNumber(*form, tr("Confidence"), tr("The model will drop boxes that score this or less."),
                            {.name = "confidence", .max = 1, .whole = false});
    iou_ = addNumber(*form, tr("NMS IoU"),
                     tr("The model will drop a box that overlaps a better one this much or more."),
                     {.name = "iou", .min = 0.01, .max = 1, .whole = false});
    seed_ =
        addNumber(*form, tr("Seed"), tr("Decides the first weights, the order of images and their changes."),
                  {.name = "seed", .max = 999'999, .fallback = 0});
    device_ = addChoice(*form, tr("Device"), tr("Auto takes a CUDA GPU when there is one."),
                        {tr("Auto"), "cpu", "cuda"});
    precision_ = addChoice(*form, tr("Precision"),
                           tr("Auto takes bfloat16 where the hardware has it, which is faster."),
                           {tr("Auto"), "float32", "bfloat16"});
    flips_ = addChoice(*form, tr("Flips"),
                       tr("Turn them off when left and right matter. Both ways suits views from above."),
                       {tr("Auto"), tr("None"), tr("Left to right"), tr("Both ways")});
    colour_ = addSwitch(*form, tr("Vary brightness and saturation"),
                        tr("Turn it off when a shade tells classes apart."), true);
    geometry_ = addSwitch(*form, tr("Vary scale and position"),
                          tr("Turn it off when size or place tells classes apart."), true);
    classBlind_ = addSwitch(*form, tr("Suppress across classes"),
                            tr("Of overlapping boxes, keep the best whatever their classes."), false);

    auto* more = new QWidget;
    QVBoxLayout* column = panelLayout(more);
    column->setContentsMargins({});
    column->addLayout(familyForm_);
    column->addLayout(form);
    return more;
}

void TrainForm::showFamily() {
    const FamilyInfo family = familyNamed(model_->currentText().toStdString());
    aboutModel_->setText(explainFamily(family.name));
    start_->setFamily(family);
    aboutStart_->setVisible(family.hasBuiltinWeights);
    tiles_->setEnabled(family.takesAnySize);
    settings_.clear();
    while (familyForm_->rowCount() > 0) {
        familyForm_->removeRow(0);
    }
    for (const SettingInfo& setting : family.settings) {
        const Explained text = explainSetting(setting.name);
        settings_[setting.name] = addNumber(*familyForm_, text.title, text.explanation, setting);
    }
    for (QWidget* field : findChildren<QWidget*>()) {
        if (qobject_cast<QComboBox*>(field) != nullptr || qobject_cast<QAbstractSpinBox*>(field) != nullptr) {
            field->setFocusPolicy(Qt::StrongFocus);
            field->installEventFilter(this);
        }
    }
    Q_EMIT changed();
}

/// Scrolling the form must not change the fields that pass under the cursor.
bool TrainForm::eventFilter(QObject* /*field*/, QEvent* event) {
    if (event->type() != QEvent::Wheel) {
        return false;
    }
    event->ignore();
    return true;
}

QDoubleSpinBox* TrainForm::addNumber(QFormLayout& form, const QString& title, const QString& tip,
                                     const SettingInfo& range) {
    auto* field = new QDoubleSpinBox;
    field->setObjectName(QString::fromStdString(range.name));
    field->setToolTip(tip);
    field->setDecimals(range.whole ? 0 : 2);
    field->setSingleStep(range.whole ? 1 : 0.05);
    field->setRange(range.fallback ? range.min : range.min - (range.whole ? 1 : 0.01), range.max);
    field->setSpecialValueText(range.fallback ? QString() : tr("Auto"));
    field->setValue(range.fallback.value_or(field->minimum()));
    addField(form, title, field);
    connect(field, &QDoubleSpinBox::valueChanged, this, &TrainForm::changed);
    return field;
}

QComboBox* TrainForm::addChoice(QFormLayout& form, const QString& title, const QString& tip,
                                const QStringList& choices) {
    auto* field = new QComboBox;
    field->setToolTip(tip);
    field->addItems(choices);
    addField(form, title, field);
    connect(field, &QComboBox::currentIndexChanged, this, &TrainForm::changed);
    return field;
}

QCheckBox* TrainForm::addSwitch(QFormLayout& form, const QString& title, const QString& tip, bool on) {
    auto* field = new QCheckBox(title);
    field->setToolTip(tip);
    field->setChecked(on);
    form.addRow(field);
    connect(field, &QCheckBox::toggled, this, &TrainForm::changed);
    return field;
}

void TrainForm::chooseYoloLesson() {
    model_->setCurrentText("yolov1-fast");
    settings_.at("grid")->setValue(7);
    settings_.at("boxes")->setValue(2);
    unit_->setCurrentIndex(0);
    amount_->setValue(3);
}

TrainOptions TrainForm::options() const {
    TrainOptions options{.model = model_->currentText(),
                         .pretrained = start_->choice(),
                         .size = numberIn<int>(size_),
                         .budget =
                             Budget{unit_->currentIndex() == 0 ? Budget::Unit::Minutes : Budget::Unit::Epochs,
                                    amount_->value()},
                         .batch = numberIn<int>(batch_),
                         .learningRate = numberIn<double>(rate_),
                         .seed = static_cast<std::uint32_t>(seed_->value()),
                         .geometry = geometry_->isChecked(),
                         .flipUpDown = flips_->currentIndex() == BothWays,
                         .colour = colour_->isChecked(),
                         .confidence = numberIn<double>(confidence_),
                         .iou = numberIn<double>(iou_),
                         .classBlind = classBlind_->isChecked()};
    const std::vector<SettingInfo> settings = familyNamed(options.model.toStdString()).settings;
    for (const auto& [name, field] : settings_) {
        // One that is left at its default gives way to that of a model to start from.
        if (const std::optional<double> value = numberIn<double>(field);
            value && value != std::ranges::find(settings, name, &SettingInfo::name)->fallback) {
            options.settings[name] = *value;
        }
    }
    if (tiles_->isEnabled() && tiles_->currentIndex() > 0) {
        options.tiles = tiles_->currentIndex() == 1;
    }
    if (device_->currentIndex() > 0) {
        options.device = device_->currentText();
    }
    if (precision_->currentIndex() > 0) {
        options.precision = precision_->currentIndex() == 1 ? Precision::Float32 : Precision::BFloat16;
    }
    if (flips_->currentIndex() != AsTheModelPrefers) {
        options.flipLeftRight = flips_->currentIndex() != NoFlips;
    }
    return options;
}

} // namespace boxwright
