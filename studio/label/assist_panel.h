#pragma once

#include "studio/assist/learner.h"
#include "studio/label/image_editor.h"
#include "widgets/canvas/canvas_bar.h"

#include <QCheckBox>
#include <QPushButton>
#include <QSlider>

namespace boxwright {

/// The model's part in labelling: its suggestions with their keys, and Learn as I label.
class AssistPanel : public QWidget {
    Q_OBJECT

public:
    AssistPanel(const Document& document, Assistant& assistant, Learner& learner, ImageEditor& editor,
                Canvas& canvas, CanvasBar& bar);

private:
    [[nodiscard]] BoxKeys suggestionsOnScreen() const;
    void refresh();
    [[nodiscard]] QString describeOffer() const;
    [[nodiscard]] QString describeLearning() const;
    [[nodiscard]] QString describeTightening() const;

    const Document& document_;
    Assistant& assistant_;
    Learner& learner_;
    ImageEditor& editor_;
    Canvas& canvas_;
    QCheckBox* suggest_;
    QCheckBox* onScored_;
    QCheckBox* tighten_;
    QSlider* leniency_ = new QSlider(Qt::Horizontal);
    QLabel* offer_;
    QPushButton* accept_;
    QCheckBox* learn_;
    QLabel* learning_;
};

} // namespace boxwright
