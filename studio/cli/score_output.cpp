#include "studio/cli/score_output.h"

#include "core/jobs/review/score_tables.h"
#include "studio/cli/table.h"

namespace boxwright::cli {

QStringList classTable(const Evaluation& evaluation) {
    std::vector<QStringList> rows{classTableHeadings()};
    for (int index = 0; index < evaluation.set.classCount(); ++index) {
        rows.push_back(classTableRow(evaluation, index));
    }
    return table(rows);
}

QJsonObject mapsJson(const CocoScores& scores) {
    const auto defined = [](double score) { return score >= 0 ? QJsonValue(score) : QJsonValue(); };
    return {{"map", defined(scores.map())},
            {"map50", defined(scores.map50())},
            {"map75", defined(scores.map75())}};
}

QJsonObject countsJson(const MatchCounts& counts, double confidence) {
    return {{"confidence", confidence},
            {"hits", counts.truePositives},
            {"false_alarms", counts.falsePositives},
            {"misses", counts.falseNegatives},
            {"precision", toJson(counts.precisionIfAny())},
            {"recall", toJson(counts.recallIfAny())},
            {"f1", counts.f1()}};
}

void sayCaveats(const Evaluation& evaluation, Console& console) {
    console.say(evaluation.problems);
    for (const QString& sentence : describeCaveats(evaluation)) {
        console.say(sentence);
    }
}

} // namespace boxwright::cli
