#include "widgets/theme/flat_style.h"

#include "widgets/theme/flat_parts.h"
#include "widgets/theme/painting.h"

#include <QAbstractItemView>
#include <QStyleOption>

namespace boxwright {
namespace {

int controlHeight(const QStyleOption& option) {
    return std::max(30, option.fontMetrics.height() + 12);
}

bool isPrimary(const QStyleOption* option, const QWidget* widget) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button && (button->features.testFlag(QStyleOptionButton::DefaultButton) ||
                      (widget && widget->property(FlatStyle::primaryProperty).toBool()));
}

/// The parts of a scroll bar that has no arrow buttons.
QRect scrollBarRect(const QStyleOptionSlider& bar, QStyle::SubControl part) {
    constexpr int shortestHandle = 32;
    const bool horizontal = bar.orientation == Qt::Horizontal;
    const int length = horizontal ? bar.rect.width() : bar.rect.height();
    const double whole = std::max(1.0, static_cast<double>(bar.maximum) - bar.minimum + bar.pageStep);
    const int handle = std::min(length, std::max(shortestHandle, qRound(bar.pageStep / whole * length)));
    const int start = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition,
                                                      length - handle, bar.upsideDown);
    const auto span = [&](int from, int size) {
        return QStyle::visualRect(bar.direction, bar.rect,
                                  horizontal ? QRect(from, 0, size, bar.rect.height())
                                             : QRect(0, from, bar.rect.width(), size));
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return span(0, length);
    case QStyle::SC_ScrollBarSubPage:
        return span(0, start);
    case QStyle::SC_ScrollBarSlider:
        return span(start, handle);
    case QStyle::SC_ScrollBarAddPage:
        return span(start + handle, length - start - handle);
    default:
        return {};
    }
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (const auto* view = qobject_cast<QAbstractItemView*>(widget)) {
        view->viewport()->setAttribute(Qt::WA_Hover);
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_SplitterWidth:
        return 1;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
    case PM_HeaderMargin:
        return 8;
    case PM_ScrollBarExtent:
        return 12;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_SliderLength:
    case PM_SliderThickness:
    case PM_ButtonIconSize:
        return 16;
    case PM_ToolBarIconSize:
        return 18;
    case PM_HeaderDefaultSectionSizeVertical:
        return 28;
    case PM_FocusFrameHMargin:
        // Views pad their cells by one more than this, which lines them up with their headers.
        if (qobject_cast<const QAbstractItemView*>(widget)) {
            return 5;
        }
        [[fallthrough]];
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:
        return 0;
    case SH_Table_GridLineColor:
        return option ? static_cast<int>(option->palette.color(QPalette::Midlight).rgba()) : 0;
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const auto roomy = [&](int extraWidth, int height) {
        return QSize(size.width() + extraWidth, std::max(size.height(), height));
    };
    switch (type) {
    case CT_PushButton:
        return roomy(0, controlHeight(*option)).expandedTo({contents.width() + 28, 0});
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
        return {size.width() + 10, controlHeight(*option)};
    case CT_ToolButton:
        return roomy(8, controlHeight(*option)).expandedTo({controlHeight(*option), 0});
    case CT_ItemViewItem:
        return roomy(0, controlHeight(*option) - 2);
    case CT_HeaderSection:
        // The header margin is meant for the sides, but Fusion adds it above and below too.
        return {size.width(), std::max(controlHeight(*option) - 2, size.height() - 8)};
    case CT_TabBarTab:
        return roomy(8, controlHeight(*option) + 2);
    case CT_MenuItem:
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
            item && item->menuItemType != QStyleOptionMenuItem::Separator) {
            return roomy(8, controlHeight(*option) - 4);
        }
        return size;
    default:
        return size;
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    const bool padded = element == SE_LineEditContents && frame && frame->lineWidth > 0;
    return padded ? rect.adjusted(5, 0, -5, 0) : rect;
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
        bar && control == CC_ScrollBar) {
        return scrollBarRect(*bar, part);
    }
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    const bool padded = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                        (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return padded ? rect.adjusted(4, 0, 0, 0) : rect;
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const QPalette& palette = option->palette;
    switch (element) {
    case PE_PanelButtonCommand:
        flat::paintButton(*painter, *option, isPrimary(option, widget));
        break;
    case PE_PanelButtonTool:
        flat::paintToolButton(*painter, *option);
        break;
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame && frame->lineWidth > 0) {
            flat::paintField(*painter, *option);
        } else if (!widget || !widget->parent() || !widget->parent()->inherits("QAbstractSpinBox")) {
            painter->fillRect(option->rect, palette.base());
        }
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton:
        flat::paintIndicator(*painter, *option, element == PE_IndicatorRadioButton);
        break;
    case PE_FrameFocusRect:
        flat::paintFocusRing(*painter, *option);
        break;
    case PE_Frame:
    case PE_FrameTabWidget:
        paintPanel(*painter, option->rect, Qt::transparent, palette.color(QPalette::Midlight), 0);
        break;
    case PE_FrameGroupBox:
        paintPanel(*painter, option->rect, Qt::transparent, palette.color(QPalette::Midlight), cardRadius);
        break;
    case PE_PanelStatusBar:
        flat::paintHairline(*painter, *option, Qt::TopEdge);
        break;
    case PE_FrameStatusBarItem:
    case PE_FrameTabBarBase:
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    if (element == CE_PushButtonLabel && button) {
        flat::paintButtonLabel(*painter, *button, isPrimary(option, widget));
    } else if (element == CE_ProgressBar && bar && bar->state.testFlag(State_Horizontal)) {
        flat::paintProgressBar(*painter, *bar);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, option->palette.base());
        if (element == CE_HeaderSection || option->state.testFlag(State_Horizontal)) {
            flat::paintHairline(*painter, *option, Qt::BottomEdge);
        }
    } else if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
               header && element == CE_HeaderLabel) {
        QStyleOptionHeader muted = *header;
        muted.palette.setBrush(QPalette::ButtonText, header->palette.placeholderText());
        muted.state.setFlag(State_On, false);
        // The margin above and below would cut off descenders.
        muted.rect.adjust(0, -4, 0, 4);
        QProxyStyle::drawControl(element, &muted, painter, widget);
    } else if (element == CE_TabBarTabShape) {
        flat::paintTab(*painter, *option);
    } else if (element == CE_Splitter) {
        painter->fillRect(option->rect, option->palette.midlight());
    } else if (element != CE_ToolBar) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    const auto* spinBox = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
    if (control == CC_ScrollBar && slider) {
        flat::paintScrollBar(*painter, *slider, part(SC_ScrollBarSlider));
    } else if (control == CC_Slider && slider) {
        flat::paintSlider(*painter, *slider, part(SC_SliderHandle));
    } else if (control == CC_SpinBox && spinBox) {
        flat::paintSpinBox(*painter, *spinBox, part(SC_SpinBoxUp), part(SC_SpinBoxDown));
    } else if (control == CC_ComboBox) {
        flat::paintComboBox(*painter, *option, part(SC_ComboBoxArrow));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace boxwright
