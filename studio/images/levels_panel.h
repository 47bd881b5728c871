#pragma once

#include "studio/document/document.h"

#include <QLineEdit>
#include <QPushButton>

namespace boxwright {

/// Shows and sets the values that are black and white in images of over 8 bits. It hides in other projects.
class LevelsPanel : public QWidget {
    Q_OBJECT

public:
    explicit LevelsPanel(Document& document);

private:
    void showSetting();
    void takeFields();
    void set(const std::optional<Levels>& levels);

    Document& document_;
    QLineEdit* black_ = new QLineEdit;
    QLineEdit* white_ = new QLineEdit;
    QPushButton* automatic_ = new QPushButton(tr("Auto"));
};

} // namespace boxwright
