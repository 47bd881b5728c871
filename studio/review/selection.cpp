#include "studio/review/selection.h"

#include "core/jobs/text/review_wording.h"

#include <ranges>

namespace boxwright {
namespace {

std::vector<QueueItem> findingsWhere(const ReviewSession& session, const auto& accepts) {
    std::vector<QueueItem> items;
    for (const Finding& finding : session.assessment().breakdown().findings) {
        if (accepts(finding)) {
            items.push_back(itemOf(finding, session));
        }
    }
    return items;
}

std::vector<QueueItem> suspectsThatAre(const ReviewSession& session, bool judged) {
    std::vector<QueueItem> items;
    for (const Suspect& suspect : session.suspects() | std::views::join) {
        if (session.isJudged(suspect) == judged) {
            items.push_back({suspect, suspect.mistake, suspect.score});
        }
    }
    return items;
}

std::vector<QueueItem> errorsThatAre(const ReviewSession& session, bool judged) {
    return findingsWhere(session, [&](const Finding& finding) {
        return finding.isError() && session.isJudged(finding) == judged;
    });
}

bool concerns(const Finding& finding, int classIndex) {
    return finding.labelClass == classIndex || finding.predictedClass == classIndex;
}

} // namespace

QueueItem itemOf(const Finding& finding, const ReviewSession& session) {
    if (finding.error && !finding.isError()) {
        // The miss is judged as the localization error that it is half of.
        for (const Finding& other : session.assessment().breakdown().findingsIn(finding.image)) {
            if (other.isHalf && other.isError() && other.object == finding.object) {
                return itemOf(other, session);
            }
        }
    }
    // The least sure true positives are the ones worth a look, and errors come before them.
    return finding.error ? QueueItem{finding, *finding.error, finding.cost}
                         : QueueItem{finding, TruePositive(),
                                     -session.imageOf(finding).detections[finding.detection].score};
}

Explained QueueItem::explanation() const {
    return std::visit(
        []<class Kind>(Kind what) {
            if constexpr (std::is_same_v<Kind, TruePositive>) {
                return Explained{Selection::tr("Hit"), Selection::tr("The prediction matches its label.")};
            } else {
                return explain(what);
            }
        },
        kind);
}

Selection Selection::errorsToJudge() {
    return {tr("Errors, costliest first"), std::bind_back(errorsThatAre, false)};
}

Selection Selection::labelMistakes() {
    return {tr("Likely label mistakes"), std::bind_back(suspectsThatAre, false)};
}

Selection Selection::judged() {
    return {tr("Judged: the model is wrong"), [](const ReviewSession& session) {
                std::vector<QueueItem> items = errorsThatAre(session, true);
                for (const QueueItem& suspect : suspectsThatAre(session, true)) {
                    if (std::ranges::none_of(items, [&](const BoxRef& error) { return error == suspect; })) {
                        items.push_back(suspect);
                    }
                }
                return items;
            }};
}

Selection Selection::findings(const QString& title, const std::function<bool(const Finding&)>& accepts) {
    return {title, [accepts](const ReviewSession& session) { return findingsWhere(session, accepts); }};
}

Selection Selection::truePositives() {
    return findings(tr("Hits"), [](const Finding& finding) { return !finding.error; });
}

Selection Selection::falsePositives() {
    return findings(tr("False alarms"), &Finding::isFalsePositive);
}

Selection Selection::falseNegatives() {
    return findings(tr("Misses"), &Finding::isMiss);
}

Selection Selection::errorType(ErrorType type) {
    return findings(tr("Error type: %1").arg(explain(type).title),
                    [type](const Finding& finding) { return finding.isError() && finding.error == type; });
}

Selection Selection::falseNegativesOfSize(ObjectSize size) {
    return {tr("Misses of size: %1").arg(explain(size).title), [size](const ReviewSession& session) {
                return findingsWhere(session, [&](const Finding& finding) {
                    return finding.isMiss() &&
                           sizeOf(session.imageOf(finding).objects[finding.object]) == size;
                });
            }};
}

Selection Selection::images(ImageOutcome outcome) {
    return {tr("Images: %1").arg(explain(outcome).title), [outcome](const ReviewSession& session) {
                std::vector<QueueItem> items;
                const std::vector<ImageOutcome>& outcomes = session.assessment().breakdown().images;
                for (int position = 0; position < std::ssize(outcomes); ++position) {
                    if (outcomes[position] == outcome) {
                        items.push_back({{.image = position}, outcome});
                    }
                }
                return items;
            }};
}

Selection Selection::confusion(const LabelledSet& set, int labelClass, int predictedClass) {
    const auto nameOf = [&](int index) { return set.classes[index].name; };
    const QString title =
        labelClass == background ? tr("Predicted %1, no label").arg(nameOf(predictedClass))
        : predictedClass == background
            ? tr("Labelled %1, not found").arg(nameOf(labelClass))
            : tr("Labelled %1, predicted %2").arg(nameOf(labelClass), nameOf(predictedClass));
    return findings(title, [=](const Finding& finding) {
        return finding.labelClass == labelClass && finding.predictedClass == predictedClass;
    });
}

Selection Selection::ofClass(const LabelledSet& set, int classIndex) {
    return findings(tr("Class: %1").arg(set.classes[classIndex].name), [=](const Finding& finding) {
        return (!finding.error || finding.isError()) && concerns(finding, classIndex);
    });
}

Selection Selection::errorsOf(const LabelledSet& set, std::optional<int> classIndex) {
    return findings(classIndex ? tr("Errors of class: %1").arg(set.classes[*classIndex].name)
                               : tr("All errors"),
                    [=](const Finding& finding) {
                        return finding.isError() && (!classIndex || concerns(finding, *classIndex));
                    });
}

} // namespace boxwright
