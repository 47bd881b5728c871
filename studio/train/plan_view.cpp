#include "studio/train/plan_view.h"

#include "widgets/theme/controls.h"

#include <QFormLayout>

namespace boxwright {
namespace {

QLabel* wrappingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    letShrink(*label);
    return label;
}

QLabel* tintedLabel(const QString& text, QPalette::ColorRole role) {
    QLabel* label = plainLabel(text);
    label->setForegroundRole(role);
    label->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    return label;
}

} // namespace

PlanView::PlanView() : form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    form_->setHorizontalSpacing(10);
    form_->setVerticalSpacing(2);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void PlanView::showPlan(const PlanSummary& summary) {
    clear();
    for (const PlanRow& row : summary) {
        auto* field = new QHBoxLayout;
        field->setSpacing(6);
        form_->addRow(tintedLabel(row.label, QPalette::PlaceholderText), field);

        QLabel* value = wrappingLabel(row.value);
        value->setToolTip(plainToolTip(row.detail));
        field->addWidget(value, 1);
        if (row.automatic) {
            QLabel* tag = tintedLabel(tr("Auto"), QPalette::Link);
            tag->setToolTip(
                tr("Chosen from the labels, the length and this computer. You can set it above."));
            field->addWidget(tag);
        }
    }
}

void PlanView::showError(const QString& sentence) {
    clear();
    form_->addRow(wrappingLabel(sentence));
}

void PlanView::clear() {
    while (form_->rowCount() > 0) {
        form_->removeRow(0);
    }
}

} // namespace boxwright
