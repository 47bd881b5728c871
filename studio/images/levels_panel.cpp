#include "studio/images/levels_panel.h"

#include "studio/document/project_pictures.h"
#include "widgets/controls/page_layout.h"
#include "widgets/theme/controls.h"

#include <QDoubleValidator>

namespace boxwright {

LevelsPanel::LevelsPanel(Document& document) : document_(document) {
    auto* row = new QHBoxLayout;
    for (const auto& [field, name] : {std::pair(black_, tr("Black")), std::pair(white_, tr("White"))}) {
        field->setValidator(new QDoubleValidator(field));
        field->setAccessibleName(name);
        field->setToolTip(name);
        connect(field, &QLineEdit::editingFinished, this, &LevelsPanel::takeFields);
        row->addWidget(field, 1);
    }
    black_->setObjectName("blackLevel");
    white_->setObjectName("whiteLevel");
    automatic_->setToolTip(tr("Measure the range from the images again"));
    row->addWidget(automatic_);

    QLabel* hint = hintLabel();
    hint->setText(
        tr("From black to white, in images of over 8 bits. A model keeps the range that it trained with."));
    QVBoxLayout* column = panelLayout(this);
    column->setContentsMargins({});
    column->addWidget(headingLabel(tr("Pixel values")));
    column->addLayout(row);
    column->addWidget(hint);

    connect(automatic_, &QPushButton::clicked, this, [this] { set(std::nullopt); });
    connect(&ProjectPictures::of(document).levels(), &LevelWatch::changed, this, &LevelsPanel::showSetting);
    hide();
    // Later, because a widget that shows itself before it has a parent becomes a window.
    QMetaObject::invokeMethod(this, &LevelsPanel::showSetting, Qt::QueuedConnection);
}

void LevelsPanel::showSetting() {
    const auto& [levels, isCustom] = ProjectPictures::of(document_).levels().setting();
    setVisible(levels.has_value());
    automatic_->setEnabled(isCustom);
    if (levels) {
        QLocale plain = locale();
        plain.setNumberOptions(QLocale::OmitGroupSeparator);
        black_->setText(plain.toString(levels->black, 'g', 7));
        white_->setText(plain.toString(levels->white, 'g', 7));
    }
}

void LevelsPanel::takeFields() {
    if (black_->isModified() || white_->isModified()) {
        const Levels typed{locale().toDouble(black_->text()), locale().toDouble(white_->text())};
        // One field may pass the other on the way to a new range.
        if (typed.black < typed.white) {
            set(typed);
        }
    }
}

void LevelsPanel::set(const std::optional<Levels>& levels) {
    black_->setModified(false);
    white_->setModified(false);
    if (!document_.mayEditOrSayWhyNot()) {
        showSetting();
        return;
    }
    document_.withProject([&](const Project& project) {
        setCustomLevels(project, levels);
        return true;
    });
    ProjectPictures::of(document_).levels().refresh();
}

} // namespace boxwright
