#include "core/project/image_query.h"

#include "core/base/natural_order.h"
#include "core/project/splitting.h"

#include <QDir>
#include <QStringMatcher>

#include <cmath>
#include <numeric>
#include <ranges>

namespace boxwright {
namespace {

using Key = ImageOrder::Key;

std::vector<int> ranksOf(const QStringList& keys) {
    std::vector<int> order(keys.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, {}, [&](int position) -> const QString& { return keys[position]; });
    std::vector<int> ranks(keys.size());
    for (int rank = 0; rank < std::ssize(order); ++rank) {
        ranks[order[rank]] = rank;
    }
    return ranks;
}

struct Selector {
    const Catalogue& catalogue;
    const NameIndex& names;
    const Rankings& rankings;
    const ImageFilter& filter;
    const Splits splits{catalogue};
    const QStringMatcher text{QDir::fromNativeSeparators(filter.text), Qt::CaseInsensitive};
    const QString folderPrefix = filter.folder.isEmpty() ? QString() : filter.folder + '/';

    [[nodiscard]] const PreLabels* preLabelsOf(int position) const {
        const auto found = rankings.preLabels.find(catalogue.images[position].id);
        return found == rankings.preLabels.end() ? nullptr : &found->second;
    }

    [[nodiscard]] bool passes(int position) const {
        const ImageRecord& image = catalogue.images[position];
        const QList<BriefLabel>& labels = catalogue.labels[position];
        if (filter.topScore) {
            const PreLabels* seen = preLabelsOf(position);
            if (seen == nullptr || (seen->topScore >= filter.topScore->score) != filter.topScore->atLeast) {
                return false;
            }
        }
        return image.state == filter.state.value_or(image.state) &&
               (!filter.split || splits.of(position) == *filter.split) &&
               (!filter.withoutBoxes || labels.isEmpty()) &&
               (filter.box == BoxFilter() ||
                std::ranges::any_of(labels,
                                    [&](const BriefLabel& label) { return filter.box.accepts(label); })) &&
               image.path.startsWith(folderPrefix) &&
               (filter.text.isEmpty() || text.indexIn(image.path) >= 0);
    }

    /// The least `valueOf` among the boxes that pass.
    template <class ValueOf>
    [[nodiscard]] std::optional<double> min(int position, const ValueOf& valueOf) const {
        std::optional<double> found;
        for (const BriefLabel& label : catalogue.labels[position]) {
            if (filter.box.accepts(label)) {
                const auto value = static_cast<double>(valueOf(label));
                found = std::min(value, found.value_or(value));
            }
        }
        return found;
    }

    /// The lowest comes first.
    [[nodiscard]] std::optional<double> valueOf(int position, Key key) const {
        switch (key) {
        case Key::Added:
            break;
        case Key::Use: {
            const auto found = rankings.byUse.find(catalogue.images[position].id);
            return catalogue.images[position].state == ImageState::Done ? std::nullopt
                   : found == rankings.byUse.end() ? std::optional<double>(catalogue.count())
                                                   : std::optional<double>(found->second);
        }
        case Key::Name:
            return names.nameRanks[position];
        case Key::Folder:
            return names.folderRanks[position];
        case Key::State:
            return std::to_underlying(catalogue.images[position].state);
        case Key::Split:
            return splits.of(position).transform([](Split split) { return std::to_underlying(split); });
        case Key::Class:
            return min(position, [](const BriefLabel& label) { return label.classId.value; });
        case Key::BoxCount:
            return -std::ranges::count_if(catalogue.labels[position],
                                          [&](const BriefLabel& label) { return filter.box.accepts(label); });
        case Key::BoxSize:
            return min(position, [](const BriefLabel& label) { return label.box().area(); });
        case Key::Origin:
            return min(position, [](const BriefLabel& label) { return -std::to_underlying(label.origin); });
        case Key::TopScore:
        case Key::Loss: {
            const PreLabels* seen = preLabelsOf(position);
            const std::optional<double> value = seen == nullptr    ? std::nullopt
                                                : key == Key::Loss ? seen->loss
                                                                   : seen->topScore;
            return value.transform(std::negate());
        }
        }
        return 0;
    }
};

} // namespace

int sizeBandOf(const Box& box) {
    const double area = box.area();
    return static_cast<int>(
               std::ranges::count_if(sizeBandStarts, [=](int start) { return area >= start * start; })) -
           1;
}

QString describeSizeBand(int band) {
    const int start = sizeBandStarts.at(band);
    return band + 1 == std::ssize(sizeBandStarts)
               ? QCoreApplication::translate("SizeBand", "%1 px or more").arg(start)
           : band == 0 ? QCoreApplication::translate("SizeBand", "Under %1 px").arg(sizeBandStarts[1])
                       : QCoreApplication::translate("SizeBand", "%1 to %2 px")
                             .arg(start)
                             .arg(sizeBandStarts.at(band + 1));
}

bool BoxFilter::accepts(const BriefLabel& label) const {
    return (!classId || label.classId == classId) && label.origin == origin.value_or(label.origin) &&
           (!sizeBand || sizeBandOf(label.box()) == *sizeBand);
}

NameIndex::NameIndex(const std::vector<ImageRecord>& images) {
    QHash<QStringView, int> rankOfFolder;
    QStringList keys;
    for (const ImageRecord& image : images) {
        keys << naturalKey(image.name());
        if (rankOfFolder.tryInsert(image.folder(), 0).inserted) {
            folders << image.folder().toString();
        }
    }
    nameRanks = ranksOf(keys);

    keys.clear();
    std::ranges::transform(folders, std::back_inserter(keys), naturalKey<QStringView>);
    const std::vector<int> ranks = ranksOf(keys);
    for (const QStringList unsorted = folders;
         const auto& [folder, rank] : std::views::zip(unsorted, ranks)) {
        rankOfFolder.find(folder).value() = rank;
        folders[rank] = folder;
    }
    for (const ImageRecord& image : images) {
        folderRanks.push_back(rankOfFolder.value(image.folder()));
    }
}

std::vector<int> selectImages(const Catalogue& catalogue, const NameIndex& names, const Rankings& rankings,
                              const ImageFilter& filter, const ImageOrder& order) {
    std::vector<int> positions(filter.shortlist ? 0 : catalogue.count());
    std::ranges::iota(positions, 0);
    if (filter.shortlist) {
        for (const ImageId id : filter.shortlist->images) {
            if (const std::optional<int> position = catalogue.positionOf(id)) {
                positions.push_back(*position);
            }
        }
    }
    const Selector selector{catalogue, names, rankings, filter};
    std::erase_if(positions, [&](int position) { return !selector.passes(position); });
    if (order.key == Key::Added) {
        if (order.reversed) {
            std::ranges::reverse(positions);
        }
        return positions;
    }
    std::vector<std::pair<double, int>> keyed;
    keyed.reserve(positions.size());
    for (const int position : positions) {
        const std::optional<double> value = selector.valueOf(position, order.key);
        keyed.emplace_back(!value || std::isnan(*value) ? INFINITY
                           : order.reversed             ? -*value
                                                        : *value,
                           position);
    }
    std::ranges::sort(keyed);
    std::ranges::copy(keyed | std::views::values, positions.begin());
    return positions;
}

} // namespace boxwright
