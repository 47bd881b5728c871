#pragma once

#include "core/jobs/review/evaluate_job.h"
#include "studio/cli/console.h"

#include <QJsonObject>

// What the commands that score share in their output.

namespace boxwright::cli {

/// A row a class, below its headings.
QStringList classTable(const Evaluation& evaluation);

/// `map`, `map50` and `map75`.
QJsonObject mapsJson(const CocoScores& scores);
QJsonObject countsJson(const MatchCounts& counts, double confidence);

/// Problems, images that were left out, and whatever else bears on the scores.
void sayCaveats(const Evaluation& evaluation, Console& console);

} // namespace boxwright::cli
