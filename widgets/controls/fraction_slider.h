#pragma once

#include <QWidget>

class QLabel;
class QSlider;

namespace boxwright {

/// A slider in steps of 0.01, below its title and its value.
class FractionSlider : public QWidget {
    Q_OBJECT

public:
    FractionSlider(const QString& title, double min, double max, double value, QWidget* parent = nullptr);

    [[nodiscard]] double value() const;
    /// Takes the nearest step within the range.
    void setValue(double value);
    /// Shows words in place of the value until that changes; none shows the value.
    void setReadout(const QString& words);

Q_SIGNALS:
    /// Also follows setValue(), and comes all along a drag.
    void valueChanged(double value);

private:
    QSlider* slider_;
    QLabel* readout_;
};

} // namespace boxwright
