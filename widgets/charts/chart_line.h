#pragma once

#include "widgets/charts/chart.h"
#include "widgets/charts/series.h"
#include "widgets/theme/theme.h"

#include <QLocale>
#include <QPen>

#include <array>

namespace boxwright {

struct ChartLine {
    QString name;
    Chart::Kind kind = Chart::Kind::Exact;
    Series series;
};

/// Lines differ in dash as well as in colour.
inline QPen linePen(std::size_t index, const QPalette& palette) {
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    const QColor colour =
        index == 0 ? palette.color(QPalette::Link) : categoryColour(static_cast<int>(index));
    return {colour, 1.75, dashes.at(index % dashes.size()), Qt::FlatCap, Qt::RoundJoin};
}

/// Three significant digits, or all of those before the point.
inline QString valueText(double value) {
    const bool isLarge = std::abs(value) >= 100 && std::abs(value) < 1e7;
    return isLarge ? QLocale().toString(value, 'f', 0) : QLocale().toString(value, 'g', 3);
}

} // namespace boxwright
