#pragma once

#include <QColor>
#include <QIcon>
#include <QPalette>

namespace boxwright {

/// Sets the application's style and palette, and keeps the palette in step with the system's scheme.
void applyTheme();
/// Overrides the system's scheme, or with an unknown one follows it again.
void useScheme(Qt::ColorScheme scheme);

/// Widgets take every colour from the palette. Beside the usual roles, PlaceholderText is muted text, Mid a
/// control's border, Midlight a hairline, Dark the backdrop of pictures, Accent a fill under white text and
/// Link the accent for lines and text. An unknown scheme is light.
QPalette themePalette(Qt::ColorScheme scheme);

/// The line icon resources/icons/NAME.svg, in the palette's text colour at the time it is painted.
QIcon themedIcon(const QString& name);
QIcon appIcon();

/// The first seven are told apart with any common colour blindness.
QColor categoryColour(int index);

enum class MatchKind { TruePositive, FalsePositive, FalseNegative };
QColor matchColour(MatchKind kind);

} // namespace boxwright
