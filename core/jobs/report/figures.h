#pragma once

#include "core/jobs/report/markup.h"
#include "core/jobs/review/curves.h"
#include "core/jobs/review/score_tables.h"

// The report's pictures. Their looks are in resources/report.css.

namespace boxwright {

void writeLineChart(Markup& page, const QString& xName, const QList<NamedLine>& lines);

/// The headings are those of the name, the bar and each value.
void writeBars(Markup& page, const QStringList& headings, const QList<Bar>& bars);

/// Of many classes, only those with the most labels.
void writeConfusionMatrix(Markup& page, const Evaluation& evaluation);

/// The error's surroundings, with its boxes. Of an image that cannot be read, only the boxes.
void writeCrop(Markup& page, const Evaluation& evaluation, const Finding& error, const LevelRule& levels);

} // namespace boxwright
