#include "widgets/charts/quiet_plot.h"

#include "widgets/theme/painting.h"

#include <QBoxLayout>
#include <QLocale>

#include <qwt_painter.h>
#include <qwt_plot_canvas.h>
#include <qwt_plot_curve.h>
#include <qwt_plot_grid.h>
#include <qwt_plot_layout.h>
#include <qwt_scale_draw.h>
#include <qwt_scale_widget.h>
#include <qwt_text.h>

namespace boxwright {
namespace {

/// Muted numbers with no backbone and no ticks.
class QuietScaleDraw final : public QwtScaleDraw {
public:
    QuietScaleDraw() {
        enableComponent(Backbone, false);
        enableComponent(Ticks, false);
    }

    void setColour(const QColor& colour) {
        colour_ = colour;
        invalidateCache();
    }

    [[nodiscard]] QwtText label(double value) const override {
        QwtText text(QLocale().toString(value, 'g', 6), QwtText::PlainText);
        text.setColor(colour_);
        return text;
    }

private:
    QColor colour_;
};

} // namespace

QuietPlot::QuietPlot()
    : grid_(new QwtPlotGrid), cursor_(new PlotCursor([this](double x) { return readingAt(x); })) {
    // Qwt would round points to whole pixels, which turns gentle slopes into stairs.
    QwtPainter::setRoundingAlignment(false);
    auto* surface = new QwtPlotCanvas;
    surface->setFrameShape(QFrame::NoFrame);
    surface->setBackgroundRole(QPalette::Base);
    surface->setFocusPolicy(Qt::NoFocus);
    setCanvas(surface);
    auto* cover = new QVBoxLayout(surface);
    cover->setContentsMargins({});
    cover->addWidget(cursor_);

    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    plotLayout()->setCanvasMargin(5);
    for (const auto axis : {QwtAxis::XBottom, QwtAxis::YLeft}) {
        setAxisScaleDraw(axis, new QuietScaleDraw);
        setAxisFont(axis, scaledFont(font(), 0.85));
        setAxisMaxMinor(axis, 0);
        axisWidget(axis)->setMargin(0);
        axisScaleDraw(axis)->setSpacing(axis == QwtAxis::YLeft ? 4 : 1);
    }
    grid_->enableX(false);
    grid_->attach(this);
}

void QuietPlot::startAfresh(bool showAxes) {
    for (const auto axis : {QwtAxis::XBottom, QwtAxis::YLeft}) {
        static_cast<QuietScaleDraw*>(axisScaleDraw(axis))
            ->setColour(palette().color(QPalette::PlaceholderText));
        setAxisVisible(axis, showAxes);
    }
    setAxisMaxMajor(QwtAxis::XBottom, std::clamp(width() / 60, 3, 8));
    setAxisMaxMajor(QwtAxis::YLeft, std::clamp(height() / 24, 3, 6));
    grid_->setPen(palette().color(QPalette::Midlight));
    grid_->setVisible(showAxes);
    detachItems(QwtPlotItem::Rtti_PlotCurve);
}

QwtPlotCurve* QuietPlot::addCurve(const QList<QPointF>& points, const QPen& pen) {
    auto* curve = new QwtPlotCurve;
    curve->setRenderHint(QwtPlotItem::RenderAntialiased);
    curve->setPen(pen);
    curve->setSamples(points);
    curve->attach(this);
    return curve;
}

} // namespace boxwright
