#pragma once

#include "studio/review/review_session.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>

namespace boxwright {

/// Finds the confidences that meet a goal, and saves those in use with the model.
class ThresholdChooser : public QWidget {
    Q_OBJECT

public:
    explicit ThresholdChooser(ReviewSession& session);

private:
    void choose();
    void refresh();

    ReviewSession& session_;
    QComboBox* goal_ = new QComboBox;
    QDoubleSpinBox* min_ = new QDoubleSpinBox;
    QCheckBox* perClass_ = new QCheckBox(tr("For each class"));
    QPushButton* save_ = new QPushButton(tr("Save in model"));
    QLabel* note_;
};

} // namespace boxwright
