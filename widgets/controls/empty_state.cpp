#include "widgets/controls/empty_state.h"

#include "widgets/theme/controls.h"
#include "widgets/theme/painting.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>

namespace boxwright {
namespace {

constexpr int margin = 16;

class IconBadge final : public QWidget {
public:
    explicit IconBadge(const QString& iconName) : icon_(themedIcon(iconName)) { setFixedSize(64, 64); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QColor accent = palette().color(QPalette::Link);
        paintPanel(painter, rect(), withAlpha(accent, 0.12), Qt::transparent, 18);
        paintIcon(painter, rect().adjusted(16, 16, -16, -16), icon_, accent);
    }

private:
    QIcon icon_;
};

} // namespace

EmptyState::EmptyState(const QString& iconName, const QString& title, const QString& hint, QWidget* parent)
    : QWidget(parent), title_(plainLabel()), hint_(hintLabel()), buttons_(new QHBoxLayout) {
    title_->setFont(scaledFont(font(), 1.3, QFont::DemiBold));
    title_->setWordWrap(true);
    title_->setAlignment(Qt::AlignCenter);
    hint_->setAlignment(Qt::AlignCenter);
    letShrink(*hint_);
    buttons_->setAlignment(Qt::AlignCenter);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(margin, margin, margin, margin);
    column->addStretch(4);
    column->addWidget(new IconBadge(iconName), 0, Qt::AlignHCenter);
    column->addSpacing(8);
    column->addWidget(title_);
    column->addWidget(hint_);
    column->addSpacing(8);
    column->addLayout(buttons_);
    column->addStretch(5);
    setText(title, hint);
}

QPushButton* EmptyState::addButton(const QString& text) {
    QPushButton* button = buttons_->count() == 0 ? primaryButton(text) : new QPushButton(text);
    buttons_->addWidget(button);
    return button;
}

void EmptyState::setText(const QString& title, const QString& hint) {
    title_->setText(title);
    hint_->setText(hint);
    setAccessibleName(title);
    setAccessibleDescription(hint);
}

void EmptyState::resizeEvent(QResizeEvent* /*event*/) {
    // Lines stay short enough to read. A maximum width would not do: layouts work out a wrapped label's
    // height from the width on offer, not the width taken.
    const int measure = fontMetrics().averageCharWidth() * 64;
    const int indent = std::max(0, (width() - 2 * margin - measure) / 2);
    hint_->setContentsMargins(indent, 0, indent, 0);
}

} // namespace boxwright
