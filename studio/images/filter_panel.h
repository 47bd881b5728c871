#pragma once

#include "studio/document/image_list_model.h"

#include <QComboBox>
#include <QLineEdit>

namespace boxwright {

/// Sets the filter of the image list.
class FilterPanel : public QWidget {
    Q_OBJECT

public:
    FilterPanel(Document& document, ImageListModel& images);

    void clear();

private:
    void listClasses();
    void apply();

    Document& document_;
    ImageListModel& images_;
    QLineEdit* text_ = new QLineEdit;
    QComboBox* state_ = new QComboBox;
    QComboBox* split_ = new QComboBox;
    QComboBox* class_ = new QComboBox;
};

} // namespace boxwright
