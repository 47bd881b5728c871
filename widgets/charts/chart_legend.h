#pragma once

#include <QWidget>

namespace boxwright {

/// Each line's dash, name and value.
class ChartLegend : public QWidget {
public:
    struct Entry {
        QString name;
        QString value;
    };

    explicit ChartLegend(int columns);

    void setEntries(const QList<Entry>& entries);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 2; }

    int columns_;
    QList<Entry> entries_;
};

} // namespace boxwright
