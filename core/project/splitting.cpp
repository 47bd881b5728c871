#include "core/project/splitting.h"

#include <QVarLengthArray>

namespace boxwright {
namespace {

constexpr double valShare = 0.2;

QVarLengthArray<ClassId, 16> classesIn(const QList<BriefLabel>& labels) {
    QVarLengthArray<ClassId, 16> classes;
    for (const BriefLabel& label : labels) {
        if (!classes.contains(label.classId)) {
            classes.append(label.classId);
        }
    }
    return classes;
}

bool anyAccepted(const QList<BriefLabel>& labels) {
    return std::ranges::contains(labels, LabelOrigin::Accepted, &BriefLabel::origin);
}

/// What the labels of a group's images hold.
struct Contents {
    /// Counts images.
    std::map<ClassId, int> classes;

    void add(const QList<BriefLabel>& labels) {
        for (const ClassId id : classesIn(labels)) {
            ++classes[id];
        }
    }
};

} // namespace

void Splits::Tally::add(Split split, int images) {
    train += split == Split::Train ? images : 0;
    val += split == Split::Val ? images : 0;
}

double Splits::Tally::surplusInVal(int images) const {
    // Halfway between the surplus with them in val, and with them in train.
    return val + images / 2.0 - valShare * (train + val + images);
}

Splits::Splits(const Catalogue& catalogue) : catalogue_(catalogue), groups_(catalogue.images.size()) {
    for (int position = 0, rank = 0; position < catalogue.count(); ++position) {
        Group& group = groups_[catalogue.relations[position].group];
        if (group.size++ == 0) {
            group.isFifth = rank++ % 5 == 2;
        }
        group.split = group.split ? group.split : catalogue.images[position].split;
    }
    for (int position = 0; position < catalogue.count(); ++position) {
        if (const std::optional<Split> split = of(position)) {
            images_.add(*split, 1);
        } else {
            ++imagesWithoutSplit_;
            groups_[catalogue.relations[position].group].hasAcceptedLabels |=
                anyAccepted(catalogue.labels[position]);
        }
    }
}

std::optional<Split> Splits::of(int position) const {
    const std::optional<Split> own = catalogue_.images[position].split;
    return own ? own : groups_[catalogue_.relations[position].group].split;
}

bool Splits::isWantedForVal(int position) const {
    // So many give a steady enough score to spare the user labelling more without suggestions.
    const int enough = std::clamp(catalogue_.count() / 10, 40, 300);
    const Group& group = groups_[catalogue_.relations[position].group];
    return !of(position) && images_.val < enough && group.isFifth && !group.hasAcceptedLabels;
}

std::map<ImageId, Split> Splits::place(const std::map<ImageId, QList<BriefLabel>>& finished) {
    std::map<int, Contents> newGroups;
    for (const auto& [id, labels] : finished) {
        if (const int position = catalogue_.positionOf(id).value(); !of(position)) {
            const int group = catalogue_.relations[position].group;
            newGroups[group].add(labels);
            groups_[group].hasAcceptedLabels |= anyAccepted(labels);
        }
    }
    std::unordered_map<ClassId, Tally> byClass;
    for (int position = 0; position < catalogue_.count() && !newGroups.empty(); ++position) {
        if (const std::optional<Split> split = of(position)) {
            for (const ClassId id : classesIn(catalogue_.labels[position])) {
                byClass[id].add(*split, 1);
            }
        } else if (const auto group = newGroups.find(catalogue_.relations[position].group);
                   group != newGroups.end() && !finished.contains(catalogue_.images[position].id)) {
            group->second.add(catalogue_.labels[position]);
        }
    }

    for (const auto& [name, contents] : newGroups) {
        // The change in a chi-squared distance from the wanted share, so that rare classes weigh most.
        const auto costOfVal = [](const Tally& tally, int images) {
            return images * tally.surplusInVal(images) / (tally.train + tally.val + images);
        };
        Group& group = groups_[name];
        double cost = costOfVal(images_, group.size);
        bool mustTrain = group.hasAcceptedLabels;
        for (const auto& [id, images] : contents.classes) {
            cost += costOfVal(byClass[id], images);
            mustTrain = mustTrain || byClass[id].train == 0;
        }
        imagesWithoutSplit_ -= group.size;
        const bool isLastChance = imagesWithoutSplit_ == 0 && images_.val == 0 && images_.train > 0;
        const bool isDue = isWantedForVal(name) && images_.surplusInVal(group.size) < 0;
        const Split split = !mustTrain && (cost < 0 || isDue || isLastChance) ? Split::Val : Split::Train;
        group.split = split;
        images_.add(split, group.size);
        for (const auto& [id, images] : contents.classes) {
            byClass[id].add(split, images);
        }
    }

    std::map<ImageId, Split> placed;
    for (const auto& [id, labels] : finished) {
        placed[id] = of(*catalogue_.positionOf(id)).value();
    }
    return placed;
}

} // namespace boxwright
