#include "core/jobs/review/curves.h"

#include <QCoreApplication>

namespace boxwright {
namespace {

struct Curves {
    Q_DECLARE_TR_FUNCTIONS(Curves)
};

QList<QPointF> pointsOf(const CountCurve& curve, auto pointAt) {
    QList<QPointF> points;
    for (std::size_t step = 0;
         step < curve.size() && curve[step].truePositives + curve[step].falsePositives > 0; ++step) {
        points.append(pointAt(confidenceAtStep(step), curve[step]));
    }
    return points;
}

} // namespace

QList<NamedLine> linesOverConfidence(const CountCurve& curve) {
    const auto line = [&](double (MatchCounts::*measure)() const) {
        return pointsOf(curve, [=](double confidence, const MatchCounts& counts) {
            return QPointF(confidence, (counts.*measure)());
        });
    };
    return {{Curves::tr("F1"), line(&MatchCounts::f1)},
            {Curves::tr("Precision"), line(&MatchCounts::precision)},
            {Curves::tr("Recall"), line(&MatchCounts::recall)}};
}

QList<NamedLine> precisionOverRecall(const CountCurve& curve) {
    return {{Curves::tr("Precision"), pointsOf(curve, [](double /*confidence*/, const MatchCounts& counts) {
                 return QPointF(counts.recall(), counts.precision());
             })}};
}

} // namespace boxwright
