#include "widgets/controls/side_rail.h"

#include "widgets/theme/flat_parts.h"
#include "widgets/theme/painting.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QButtonGroup>

namespace boxwright {
namespace {

class PageButton final : public QAbstractButton {
public:
    PageButton(const QIcon& icon, const QString& title) {
        setIcon(icon);
        setText(title);
        setAccessibleName(title);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setFont(smallFont(font()));
    }

    [[nodiscard]] QSize sizeHint() const override {
        return {std::max(60, fontMetrics().horizontalAdvance(text()) + 16),
                textTop + fontMetrics().height() + padding};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        QStyleOption option;
        option.initFrom(this);
        option.state.setFlag(QStyle::State_On, isChecked());
        option.state.setFlag(QStyle::State_Sunken, isDown());
        flat::paintToolButton(painter, option);
        if (hasFocus()) {
            flat::paintFocusRing(painter, option);
        }
        paintIcon(painter, {(width() - iconSide) / 2, padding, iconSide, iconSide}, icon(),
                  palette().color(isChecked() ? QPalette::Link : QPalette::PlaceholderText));
        painter.setPen(palette().color(isChecked() ? QPalette::HighlightedText : QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(0, textTop, 0, 0), Qt::AlignHCenter | Qt::TextShowMnemonic, text());
    }

private:
    static constexpr int padding = 8;
    static constexpr int iconSide = 24;
    static constexpr int textTop = padding + iconSide + 4;
};

} // namespace

SideRail::SideRail(QWidget* parent)
    : QWidget(parent), buttons_(new QButtonGroup(this)), column_(new QVBoxLayout(this)) {
    setAccessibleName(tr("Pages"));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    column_->setContentsMargins(8, 8, 9, 8);
    column_->setSpacing(4);
    column_->addStretch();
    connect(buttons_, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        if (checked) {
            Q_EMIT currentChanged(index);
        }
    });
}

int SideRail::addPage(const QIcon& icon, const QString& title) {
    const int index = buttons_->buttons().size();
    auto* button = new PageButton(icon, title);
    button->setChecked(index == 0);
    buttons_->addButton(button, index);
    column_->insertWidget(index, button);
    return index;
}

void SideRail::setCurrent(int index) {
    if (QAbstractButton* button = buttons_->button(index)) {
        button->setChecked(true);
    }
}

int SideRail::current() const {
    return buttons_->checkedId();
}

void SideRail::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.fillRect(width() - 1, 0, 1, height(), palette().midlight());
}

} // namespace boxwright
