#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace boxwright {

/// A rounded panel with a title and a sentence on how to read what it holds.
class Card : public QWidget {
    Q_OBJECT

public:
    Card(const QString& title, const QString& explanation, QWidget* parent = nullptr);

    /// At the right of the title.
    void addToHeader(QWidget* widget) { header_->addWidget(widget); }
    void add(QWidget* widget, int stretch = 0) { column_->addWidget(widget, stretch); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* column_;
    QHBoxLayout* header_;
};

} // namespace boxwright
