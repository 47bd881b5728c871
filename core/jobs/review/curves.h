#pragma once

#include "core/metrics/count_curve.h"

#include <QList>
#include <QPointF>
#include <QString>

// The lines that the Review page and the report draw. Both axes run from 0 to 1, and a line's points are
// those of the curve's steps, up to the last that keeps a detection.

namespace boxwright {

using NamedLine = std::pair<QString, QList<QPointF>>;

/// Precision, recall and F1.
QList<NamedLine> linesOverConfidence(const CountCurve& curve);
QList<NamedLine> precisionOverRecall(const CountCurve& curve);

} // namespace boxwright
