#pragma once

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QToolButton;

namespace boxwright {

/// A message that interrupts nothing. It is hidden until the first notice, and once closed.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    enum class Kind { Info, Warning, Error };

    explicit NoticeBar(QWidget* parent = nullptr);

    /// Replaces the notice on show. `details` unfold on request, one a line.
    void showNotice(Kind kind, const QString& text, const QStringList& details = {});
    [[nodiscard]] QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Kind kind_ = Kind::Info;
    QLabel* text_;
    QToolButton* unfold_;
    QPlainTextEdit* details_;
};

} // namespace boxwright
