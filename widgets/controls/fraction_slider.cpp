#include "widgets/controls/fraction_slider.h"

#include "widgets/theme/controls.h"

#include <QGridLayout>
#include <QLocale>
#include <QSlider>

namespace boxwright {
namespace {

constexpr double stepsPerUnit = 100;

} // namespace

FractionSlider::FractionSlider(const QString& title, double min, double max, double value, QWidget* parent)
    : QWidget(parent), slider_(new QSlider(Qt::Horizontal)), readout_(plainLabel()) {
    slider_->setAccessibleName(title);
    slider_->setRange(qRound(min * stepsPerUnit), qRound(max * stepsPerUnit));
    slider_->setPageStep(5);
    setValue(value);
    setFocusProxy(slider_);

    readout_->setForegroundRole(QPalette::PlaceholderText);
    setReadout({});
    connect(slider_, &QSlider::valueChanged, this, [this] {
        setReadout({});
        Q_EMIT valueChanged(this->value());
    });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->addWidget(plainLabel(title), 0, 0);
    grid->addWidget(readout_, 0, 1, Qt::AlignRight);
    grid->addWidget(slider_, 1, 0, 1, 2);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void FractionSlider::setReadout(const QString& words) {
    readout_->setText(words.isEmpty() ? locale().toString(value(), 'f', 2) : words);
}

double FractionSlider::value() const {
    return slider_->value() / stepsPerUnit;
}

void FractionSlider::setValue(double value) {
    slider_->setValue(qRound(value * stepsPerUnit));
}

} // namespace boxwright
