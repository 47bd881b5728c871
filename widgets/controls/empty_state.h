#pragma once

#include <QLabel>
#include <QPushButton>

class QHBoxLayout;

namespace boxwright {

/// Stands in for content that is not there yet, and says what to do next.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    EmptyState(const QString& iconName, const QString& title, const QString& hint, QWidget* parent = nullptr);

    /// The first button is the primary one.
    QPushButton* addButton(const QString& text);
    void setText(const QString& title, const QString& hint);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLabel* title_;
    QLabel* hint_;
    QHBoxLayout* buttons_;
};

} // namespace boxwright
