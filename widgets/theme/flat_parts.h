#pragma once

#include <QPainter>
#include <QStyleOption>

/// How FlatStyle paints each control.
namespace boxwright::flat {

void paintButton(QPainter& painter, const QStyleOption& option, bool primary);
void paintButtonLabel(QPainter& painter, const QStyleOptionButton& option, bool primary);
void paintToolButton(QPainter& painter, const QStyleOption& option);
void paintIndicator(QPainter& painter, const QStyleOption& option, bool round);
void paintFocusRing(QPainter& painter, const QStyleOption& option);
void paintField(QPainter& painter, const QStyleOption& option);
void paintComboBox(QPainter& painter, const QStyleOption& option, const QRect& arrow);
void paintSpinBox(QPainter& painter, const QStyleOptionSpinBox& option, const QRect& up, const QRect& down);
void paintSlider(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle);
void paintScrollBar(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle);
void paintProgressBar(QPainter& painter, const QStyleOptionProgressBar& option);
void paintTab(QPainter& painter, const QStyleOption& option);
/// Along the top or the bottom.
void paintHairline(QPainter& painter, const QStyleOption& option, Qt::Edge edge);

} // namespace boxwright::flat
