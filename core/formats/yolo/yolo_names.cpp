#include "core/formats/yolo/yolo_names.h"

#include "core/base/error.h"
#include "core/formats/common/layout.h"
#include "core/formats/common/text.h"

#include <ranges>

namespace boxwright::formats {
namespace {

using Kind = YoloConfig::Kind;
using Names = std::map<int, QString>;

bool covers(const Names& names, const std::set<int>& numbers) {
    return std::ranges::all_of(numbers, [&](int number) { return names.contains(number); });
}

const Names& namesOf(const YoloConfig& config, const std::set<int>& numbers) {
    const bool needsDense = !config.denseNames.empty() && covers(config.denseNames, numbers);
    return needsDense ? config.denseNames : config.names;
}

bool isSameName(const QString& a, const QString& b) {
    return a.compare(b, Qt::CaseInsensitive) == 0;
}

bool hasName(const Names& names, const QString& name) {
    return std::ranges::any_of(names, [&](const auto& entry) { return isSameName(entry.second, name); });
}

/// From the least to the worst.
enum class Difference { None, Renamed, Reordered };

Difference differenceOf(const Names& a, const Names& b, const std::set<int>& numbers) {
    Difference worst = Difference::None;
    for (const int number : numbers) {
        if (a.contains(number) && b.contains(number) && !isSameName(a.at(number), b.at(number))) {
            const bool isMoved = hasName(b, a.at(number)) || hasName(a, b.at(number));
            worst = std::max(worst, isMoved ? Difference::Reordered : Difference::Renamed);
        }
    }
    return worst;
}

/// Whether the config lies in or above the folder of labels, or in labels/train for labels/val.
bool isNear(const YoloConfig& config, const QString& folder) {
    const QString own = folderOf(config.file);
    return isInside(folder + '/', own) ||
           (isLabelFolder(nameOf(folderOf(own))) && folderOf(own) == folderOf(folder));
}

/// A labelling tool writes its list among the labels, or as notes.json. People write a data.yaml later.
bool isFromTool(const YoloConfig& config, const YoloConfig& other, const QString& folder) {
    const QString own = folderOf(config.file);
    return config.kind == Kind::Notes || (config.kind == Kind::List && other.kind == Kind::Description &&
                                          (own == folder || !isInside(other.file, own)));
}

} // namespace

YoloNames YoloNameChooser::choose(const QString& folder, const YoloConfig* owner,
                                  const std::set<int>& numbers) {
    std::vector<const YoloConfig*> ranked;
    for (const YoloConfig& config : configs_) {
        if (!config.names.empty()) {
            ranked.push_back(&config);
        }
    }
    if (ranked.empty()) {
        return {};
    }
    std::ranges::stable_sort(ranked, std::greater(), [&](const YoloConfig* config) {
        const QString own = folderOf(config->file);
        return std::tuple(config->file == chosen_, config == owner, isNear(*config, folder),
                          config->kind == Kind::Description, isInside(folder + '/', own), own.size(),
                          config->kind == Kind::Notes, stemOf(config->file) == u"data");
    });
    const YoloConfig* best = ranked.front();
    bool metList = best->kind != Kind::Description;
    for (const YoloConfig* rival : ranked | std::views::drop(1)) {
        const bool isList = rival->kind != Kind::Description;
        const bool isSibling = folderOf(rival->file) == folderOf(best->file);
        // Label Studio sorts its classes.txt by name, so only its notes.json has the numbers.
        const bool isSuperseded = isSibling && best->kind == Kind::Notes;
        if (!isSuperseded && (isSibling || (isList && !metList && isNear(*rival, folder)))) {
            best = settle(*best, *rival, folder, numbers);
        }
        metList = metList || (isList && isNear(*rival, folder));
        if (rival->kind == Kind::Notes && isNear(*rival, folder)) {
            break;
        }
    }
    const Names& names = namesOf(*best, numbers);
    if (taken_.insert(best).second) {
        for (const auto& [number, name] : names) {
            builder_.classIndex(name, best->file);
        }
        for (const Problem& problem : best->problems) {
            builder_.report(problem);
        }
    }
    return {best, &names};
}

const YoloConfig* YoloNameChooser::settle(const YoloConfig& best, const YoloConfig& rival,
                                          const QString& folder, const std::set<int>& numbers) {
    const Names& bestNames = namesOf(best, numbers);
    const Names& rivalNames = namesOf(rival, numbers);
    const Difference difference = differenceOf(bestNames, rivalNames, numbers);
    const auto sharesAPart = [&](const YoloConfig::Part& part) {
        return std::ranges::contains(best.parts, part.path, &YoloConfig::Part::path);
    };
    const bool isForOtherImages =
        !rival.parts.empty() && !best.parts.empty() && std::ranges::none_of(rival.parts, sharesAPart);
    const bool isChosenList = best.file == chosen_ && best.kind != Kind::Description;
    if (difference == Difference::None || isForOtherImages || isChosenList) {
        return &best;
    }
    const bool onlyOneFits = covers(bestNames, numbers) != covers(rivalNames, numbers);
    bool rivalWins = onlyOneFits && covers(rivalNames, numbers) && difference == Difference::Reordered;
    if (!onlyOneFits && difference == Difference::Reordered) {
        rivalWins = isFromTool(rival, best, folder);
        if (!rivalWins && best.file != chosen_ && !isFromTool(best, rival, folder)) {
            throw Failure(
                Formats::tr("%1 and %2 disagree about the order of the classes. Import the file that "
                            "is right, by its name.")
                    .arg(source_.relative(rival.file), source_.relative(best.file)));
        }
    }
    const YoloConfig& winner = rivalWins ? rival : best;
    const YoloConfig& loser = rivalWins ? best : rival;
    if (disputes_.emplace(nameOf(winner.file), loser.file).second) {
        builder_.report({winner.file, 0,
                         Formats::tr("%1 and %2 disagree about the classes. The names in %1 were taken.")
                             .arg(nameOf(winner.file), nameOf(loser.file))});
    }
    return &winner;
}

} // namespace boxwright::formats
