#include "widgets/theme/theme.h"

#include "core/base/colours.h"
#include "widgets/theme/flat_style.h"
#include "widgets/theme/painting.h"

#include <QApplication>
#include <QStyleHints>
#include <QToolTip>

#include <array>
#include <utility>

namespace boxwright {
namespace {

struct RoleColours {
    QPalette::ColorRole role;
    QRgb light;
    QRgb dark;
};

constexpr auto roleColours = std::to_array<RoleColours>({
    {QPalette::Window, 0xf5f6f8, 0x1b1d22},
    {QPalette::Base, 0xffffff, 0x23262c},
    {QPalette::AlternateBase, 0xf8f9fb, 0x272a31},
    {QPalette::Button, 0xffffff, 0x2e323a},
    {QPalette::ToolTipBase, 0xffffff, 0x2e323a},
    {QPalette::WindowText, 0x1d2330, 0xe6e8ec},
    {QPalette::Text, 0x1d2330, 0xe6e8ec},
    {QPalette::ButtonText, 0x1d2330, 0xe6e8ec},
    {QPalette::ToolTipText, 0x1d2330, 0xe6e8ec},
    {QPalette::HighlightedText, 0x1d2330, 0xf4f6fa},
    {QPalette::PlaceholderText, 0x636b7a, 0x9aa1ae},
    {QPalette::BrightText, 0xffffff, 0xffffff},
    {QPalette::Light, 0xffffff, 0x4a505b},
    {QPalette::Midlight, 0xe2e5ea, 0x32363e},
    {QPalette::Mid, 0xcbd0d9, 0x444a55},
    {QPalette::Dark, 0xe6e8ed, 0x131417},
    {QPalette::Shadow, 0x9aa1ae, 0x000000},
    {QPalette::Highlight, 0xd9e5fc, 0x2b4170},
    {QPalette::Accent, 0x2760d8, 0x356de0},
    {QPalette::Link, 0x2760d8, 0x78a5ff},
    {QPalette::LinkVisited, 0x2760d8, 0x78a5ff},
});

Qt::ColorScheme wantedScheme = Qt::ColorScheme::Unknown;

void updatePalette(Qt::ColorScheme ofSystem) {
    const QPalette palette = themePalette(wantedScheme == Qt::ColorScheme::Unknown ? ofSystem : wantedScheme);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace

void applyTheme() {
    auto* style = new FlatStyle;
    QApplication::setStyle(style);
    updatePalette(QGuiApplication::styleHints()->colorScheme());
    QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, style, updatePalette);
}

void useScheme(Qt::ColorScheme scheme) {
    wantedScheme = scheme;
    // This reaches title bars and native dialogs, where the platform allows.
    QGuiApplication::styleHints()->setColorScheme(scheme);
    updatePalette(QGuiApplication::styleHints()->colorScheme());
}

QPalette themePalette(Qt::ColorScheme scheme) {
    QPalette palette;
    for (const auto& [role, light, dark] : roleColours) {
        palette.setColor(role, QColor(scheme == Qt::ColorScheme::Dark ? dark : light));
    }
    const QColor window = palette.color(QPalette::Window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::Button,
                            QPalette::HighlightedText, QPalette::PlaceholderText, QPalette::Base,
                            QPalette::Mid, QPalette::Highlight, QPalette::Accent, QPalette::Link}) {
        palette.setColor(QPalette::Disabled, role, mixed(palette.color(role), window, 0.58));
    }
    return palette;
}

QColor categoryColour(int index) {
    return {categoryRgb(index)};
}

QColor matchColour(MatchKind kind) {
    constexpr auto colours = std::to_array<QRgb>({0x00ad7c, 0xe8590c, 0x4c8dff});
    return {colours.at(std::to_underlying(kind))};
}

} // namespace boxwright
