#include "widgets/controls/notice_bar.h"

#include "widgets/theme/controls.h"
#include "widgets/theme/painting.h"
#include "widgets/theme/theme.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QToolButton>

#include <array>
#include <utility>

namespace boxwright {
namespace {

struct PerceptualHash {
    const char* iconName;
    QRgb colour;
};

/// In the order of NoticeBar::Kind.
constexpr auto looks =
    std::to_array<PerceptualHash>({{"info", 0x4083f0}, {"warning", 0xd18a00}, {"error", 0xe5484d}});
constexpr int iconSide = 18;
constexpr int iconMargin = 12;

} // namespace

NoticeBar::NoticeBar(QWidget* parent)
    : QWidget(parent), text_(plainLabel()), unfold_(new QToolButton), details_(new QPlainTextEdit) {
    setAccessibleName(tr("Notice"));
    text_->setWordWrap(true);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    letShrink(*text_);

    unfold_->setText(tr("Details"));
    unfold_->setCheckable(true);
    unfold_->setAutoRaise(true);
    connect(unfold_, &QToolButton::toggled, details_, &QWidget::setVisible);

    auto* dismiss = new QToolButton;
    dismiss->setIcon(themedIcon("close"));
    dismiss->setAutoRaise(true);
    dismiss->setAccessibleName(tr("Close"));
    dismiss->setToolTip(tr("Close"));
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);

    details_->setAccessibleName(tr("Details"));
    details_->setReadOnly(true);
    details_->setFixedHeight(fontMetrics().lineSpacing() * 8);
    details_->hide();

    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(text_, 1);
    row->addWidget(unfold_);
    row->addWidget(dismiss);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(iconSide + 2 * iconMargin - 2, 6, 6, 6);
    column->setSpacing(4);
    column->addLayout(row);
    column->addWidget(details_);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void NoticeBar::showNotice(Kind kind, const QString& text, const QStringList& details) {
    kind_ = kind;
    text_->setText(text);
    details_->setPlainText(details.join('\n'));
    unfold_->setChecked(false);
    unfold_->setVisible(!details.isEmpty());
    show();
    update();
    QAccessibleAnnouncementEvent announcement(this, text);
    QAccessible::updateAccessibility(&announcement);
}

QString NoticeBar::text() const {
    return text_->text();
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/) {
    const PerceptualHash& look = looks.at(std::to_underlying(kind_));
    const QColor colour(look.colour);
    const QColor base = palette().color(QPalette::Base);
    QPainter painter(this);
    paintPanel(painter, rect(), mixed(base, colour, 0.12), mixed(base, colour, 0.4), cardRadius);
    paintIcon(painter, {iconMargin, text_->y() + (text_->height() - iconSide) / 2, iconSide, iconSide},
              themedIcon(look.iconName), colour);
}

} // namespace boxwright
