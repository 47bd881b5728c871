#include "widgets/charts/card.h"

#include "widgets/theme/controls.h"
#include "widgets/theme/painting.h"

namespace boxwright {

Card::Card(const QString& title, const QString& explanation, QWidget* parent)
    : QWidget(parent), column_(new QVBoxLayout(this)), header_(new QHBoxLayout) {
    setAccessibleName(title);
    setAccessibleDescription(explanation);
    QLabel* heading = headingLabel(title);
    letShrink(*heading);
    QLabel* hint = hintLabel(explanation);
    hint->setFont(smallFont(font()));
    letShrink(*hint);

    header_->addWidget(heading, 1);
    column_->setContentsMargins(12, 10, 12, 6);
    column_->setSpacing(3);
    column_->addLayout(header_);
    column_->addWidget(hint);
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPanel(painter, rect(), palette().color(QPalette::Base), palette().color(QPalette::Midlight),
               cardRadius);
}

} // namespace boxwright
