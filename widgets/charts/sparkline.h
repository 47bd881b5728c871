#pragma once

#include <QWidget>

#include <vector>

namespace boxwright {

/// The shape of a whole curve in the space of a word. Memory stays bounded: as values pile up, each point
/// becomes the mean of more of them.
class Sparkline : public QWidget {
    Q_OBJECT

public:
    explicit Sparkline(QWidget* parent = nullptr);

    /// Values that are not finite are left out.
    void append(double value);
    void clear();
    [[nodiscard]] const std::vector<double>& points() const { return points_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<double> points_;
    qint64 valuesPerPoint_ = 1;
    qint64 valuesInLastPoint_ = 0;
};

} // namespace boxwright
