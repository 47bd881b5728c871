#include "core/jobs/report/figures.h"

#include "core/imaging/crop.h"
#include "core/imaging/decoder.h"
#include "core/jobs/review/box_refs.h"

#include <numeric>

namespace boxwright {
namespace {

struct Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)
};

Markup::Attributes placed(const Box& box) {
    return {{"x", box.left}, {"y", box.top}, {"width", box.width()}, {"height", box.height()}};
}

} // namespace

void writeLineChart(Markup& page, const QString& xName, const QList<NamedLine>& lines) {
    const auto x = [](double value) { return 36 + 360 * value; };
    const auto y = [](double value) { return 246 - 220 * value; };
    const auto line = [&](const QString& style, const QList<QPointF>& points) {
        QStringList corners;
        for (const QPointF& point : points) {
            corners << QString::asprintf("%.1f,%.1f", point.x(), point.y());
        }
        page.element("polyline", {{"class", style}, {"points", corners.join(' ')}});
    };
    const auto label = [&](double left, double top, const char* anchor, const QString& text) {
        page.element("text", {{"x", left}, {"y", top}, {"text-anchor", anchor}}, text);
    };
    page.element("svg", {{"class", "chart"}, {"viewBox", "0 0 410 284"}, {"role", "img"}}, [&] {
        for (const double tick : {0.0, 0.2, 0.4, 0.6, 0.8, 1.0}) {
            line("grid", {{x(0), y(tick)}, {x(1), y(tick)}});
            label(x(0) - 6, y(tick) + 4, "end", QString::number(tick));
            label(x(tick), y(0) + 16, "middle", QString::number(tick));
        }
        label(x(0.5), y(0) + 33, "middle", xName);
        for (int index = 0; index < lines.size(); ++index) {
            const QString style = "line" + QString::number(index);
            QList<QPointF> points;
            for (const QPointF& point : lines[index].second) {
                points.append({x(point.x()), y(point.y())});
            }
            line(style, points);
            const double left = x(index * 0.3);
            line(style, {{left, 10}, {left + 22, 10}});
            label(left + 27, 14, "start", lines[index].first);
        }
    });
}

void writeBars(Markup& page, const QStringList& headings, const QList<Bar>& bars) {
    page.element("table", {}, [&] {
        page.element("tr", {}, [&] {
            for (const QString& heading : headings) {
                page.text("th", heading);
            }
        });
        for (const Bar& bar : bars) {
            page.element("tr", {}, [&] {
                page.text("td", bar.name.title);
                page.element("td", {{"class", "track"}}, [&] {
                    page.element("div", {{"class", "bar"},
                                         {"style", QString::asprintf("width:%.1f%%", 100 * bar.length)}});
                });
                for (const QString& value : bar.values) {
                    page.text("td", value);
                }
            });
        }
    });
}

void writeConfusionMatrix(Markup& page, const Evaluation& evaluation) {
    constexpr std::size_t most = 24;
    const Breakdown& breakdown = evaluation.assessment.breakdown();
    std::vector<int> shown(breakdown.byClass.size());
    std::iota(shown.begin(), shown.end(), 0);
    if (shown.size() > most) {
        std::ranges::stable_sort(shown, std::greater{},
                                 [&](int index) { return breakdown.byClass[index].labels(); });
        shown.resize(most);
        page.text("p", Figures::tr("The %1 classes with the most labels.").arg(most));
    }
    shown.push_back(background);
    const auto nameOf = [&](int index) {
        return index == background ? Figures::tr("(nothing)") : evaluation.set.classes[index].name;
    };
    page.element("table", {{"class", "matrix"}}, [&] {
        page.element("tr", {}, [&] {
            page.text("th", Figures::tr("Label ↓  Predicted →"));
            for (const int predicted : shown) {
                page.element("th", {}, [&] { page.text("span", nameOf(predicted)); });
            }
        });
        for (const int label : shown) {
            page.element("tr", {}, [&] {
                page.text("td", nameOf(label));
                for (const int predicted : shown) {
                    const int count = breakdown.confusion(label, predicted);
                    const double shade = 0.6 * breakdown.confusionShare(label, predicted);
                    page.element(
                        "td",
                        {{"style", QString::asprintf("background:rgba(%s,%.2f)",
                                                     label == predicted ? "0,173,124" : "232,89,12", shade)}},
                        count > 0 ? QString::number(count) : QString());
                }
            });
        }
    });
}

void writeCrop(Markup& page, const Evaluation& evaluation, const Finding& error, const LevelRule& levels) {
    const DoneImage& file = evaluation.set.images[error.image];
    const ScoredImage& image = evaluation.assessment.images()[error.image];
    const Box region = regionAround(error, image, file.size);
    const auto jpeg = runJob(
        [&] { return encodeJpeg(decodeCrop(toPath(file.path), file.size, region, 400, levels)).value(); });
    const QString view =
        QString::asprintf("%g %g %g %g", region.left, region.top, region.width(), region.height());
    page.element("svg", {{"class", "crop"}, {"viewBox", view}, {"role", "img"}}, [&] {
        if (jpeg.value) {
            const QString source =
                "data:image/jpeg;base64," + QByteArrayView(*jpeg.value).toByteArray().toBase64();
            page.element("image", placed(region) +
                                      Markup::Attributes{{"preserveAspectRatio", "none"}, {"href", source}});
        }
        if (error.object >= 0) {
            page.element("rect",
                         placed(image.objects[error.object].box) + Markup::Attributes{{"class", "label"}});
        }
        if (error.detection >= 0) {
            page.element("rect", placed(image.detections[error.detection].box) +
                                     Markup::Attributes{{"class", "prediction"}});
        }
    });
}

} // namespace boxwright
