#pragma once

#include <QWidget>

class QButtonGroup;
class QVBoxLayout;

namespace boxwright {

/// A column of pages, each an icon above its title. Tab reaches it and the arrow keys move along it.
class SideRail : public QWidget {
    Q_OBJECT

public:
    explicit SideRail(QWidget* parent = nullptr);

    /// Returns the page's index. The first page becomes current.
    int addPage(const QIcon& icon, const QString& title);
    void setCurrent(int index);
    /// −1 without pages.
    [[nodiscard]] int current() const;

Q_SIGNALS:
    /// Also follows setCurrent().
    void currentChanged(int index);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QButtonGroup* buttons_;
    QVBoxLayout* column_;
};

} // namespace boxwright
