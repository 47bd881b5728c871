#include "studio/images/filter_panel.h"

#include "studio/window/page_layout.h"
#include "widgets/theme/controls.h"

namespace boxwright {

FilterPanel::FilterPanel(Document& document, ImageListModel& images) : document_(document), images_(images) {
    text_->setObjectName("nameFilter");
    text_->setPlaceholderText(tr("Name or folder"));
    text_->setAccessibleName(text_->placeholderText());
    text_->setClearButtonEnabled(true);
    state_->addItem(tr("Any state"));
    for (const ImageState state : {ImageState::Unlabelled, ImageState::InProgress, ImageState::Done}) {
        state_->addItem(describe(state), QVariant::fromValue(state));
    }
    split_->addItem(tr("Any split"));
    for (const Split split : allSplits) {
        split_->addItem(QString::fromUtf8(splitName(split)), QVariant::fromValue(split));
    }
    class_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    listClasses();

    QVBoxLayout* column = panelLayout(this);
    column->addWidget(headingLabel(tr("Filter")));
    column->addWidget(text_);
    for (const auto& [box, name] :
         {std::pair(state_, tr("State")), std::pair(split_, tr("Split")), std::pair(class_, tr("Class"))}) {
        box->setAccessibleName(name);
        column->addWidget(box);
        connect(box, &QComboBox::currentIndexChanged, this, &FilterPanel::apply);
    }
    column->addWidget(hintLabel(tr("The Label page goes through the images shown here.")));
    column->addStretch();

    connect(text_, &QLineEdit::textChanged, this, &FilterPanel::apply);
    connect(&document, &Document::classesChanged, this, &FilterPanel::listClasses);
    connect(&document, &Document::reloaded, this, &FilterPanel::listClasses);
}

void FilterPanel::clear() {
    text_->clear();
    for (QComboBox* box : {state_, split_, class_}) {
        box->setCurrentIndex(0);
    }
}

void FilterPanel::listClasses() {
    const QSignalBlocker quiet(class_);
    const QVariant chosen = class_->currentData();
    class_->clear();
    class_->addItem(tr("Any class"));
    for (const ClassRecord& record : document_.classes()) {
        class_->addItem(swatchIcon(Document::classColour(record.id)), record.name,
                        static_cast<qlonglong>(record.id.value));
    }
    class_->setCurrentIndex(std::max(0, class_->findData(chosen)));
    apply();
}

void FilterPanel::apply() {
    ImageFilter filter{.classId = {class_->currentData().toLongLong()}, .text = text_->text()};
    if (state_->currentIndex() > 0) {
        filter.state = state_->currentData().value<ImageState>();
    }
    if (split_->currentIndex() > 0) {
        filter.split = split_->currentData().value<Split>();
    }
    images_.setFilter(filter);
}

} // namespace boxwright
