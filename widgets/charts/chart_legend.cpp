#include "widgets/charts/chart_legend.h"

#include "widgets/theme/painting.h"

namespace boxwright {
namespace {

constexpr int columns = 2;
constexpr int dashLength = 17;
constexpr int gap = 4;

} // namespace

ChartLegend::ChartLegend(const std::vector<ChartLine>& lines) : lines_(lines) {
    setFont(smallFont(font()));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize ChartLegend::sizeHint() const {
    return {0, rowHeight() * ((static_cast<int>(lines_.size()) + columns - 1) / columns)};
}

void ChartLegend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QFontMetrics metrics = fontMetrics();
    QRect rest;
    for (int index = 0; index < std::ssize(lines_); ++index) {
        if (index % columns == 0) {
            rest = QRect(0, index / columns * rowHeight(), width(), rowHeight());
        }
        const auto write = [&](const QString& text, QPalette::ColorRole role) {
            painter.setPen(palette().color(role));
            painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine, text);
            rest.adjust(metrics.horizontalAdvance(text) + gap, 0, 0, 0);
        };
        const ChartLine& line = lines_[index];
        const auto points = line.series.smoothed();
        const QString value = points.empty() ? QString() : valueText(points.back().y());
        const int share = rest.width() / (columns - index % columns);
        const int nameRoom = share - dashLength - 2 * gap - metrics.horizontalAdvance(value);

        const double middle = QRectF(rest).center().y();
        painter.setPen(linePen(index, palette()));
        painter.drawLine(QLineF(rest.left(), middle, rest.left() + dashLength, middle));
        rest.adjust(dashLength + gap, 0, 0, 0);
        write(metrics.elidedText(line.name, Qt::ElideRight, nameRoom), QPalette::PlaceholderText);
        write(value, QPalette::Text);
        rest.adjust(gap, 0, 0, 0);
    }
}

} // namespace boxwright
