#include "widgets/controls/fraction_slider.h"

#include "widgets/theme/controls.h"

#include <QGridLayout>
#include <QLocale>
#include <QSlider>

namespace boxwright {
namespace {

constexpr double stepsPerUnit = 100;

} // namespace

FractionSlider::FractionSlider(const QString& title, double least, double greatest, double value,
                               QWidget* parent)
    : QWidget(parent), slider_(new QSlider(Qt::Horizontal)) {
    slider_->setAccessibleName(title);
    slider_->setRange(qRound(least * stepsPerUnit), qRound(greatest * stepsPerUnit));
    slider_->setPageStep(5);
    setValue(value);
    setFocusProxy(slider_);

    QLabel* readout = plainLabel();
    readout->setForegroundRole(QPalette::PlaceholderText);
    const auto publish = [this, readout] {
        readout->setText(locale().toString(this->value(), 'f', 2));
        Q_EMIT valueChanged(this->value());
    };
    publish();
    connect(slider_, &QSlider::valueChanged, this, publish);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->addWidget(plainLabel(title), 0, 0);
    grid->addWidget(readout, 0, 1, Qt::AlignRight);
    grid->addWidget(slider_, 1, 0, 1, 2);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

double FractionSlider::value() const {
    return slider_->value() / stepsPerUnit;
}

void FractionSlider::setValue(double value) {
    slider_->setValue(qRound(value * stepsPerUnit));
}

} // namespace boxwright
