#include "core/formats/coco/coco_ids.h"

#include <map>
#include <unordered_set>

namespace boxwright {
namespace {

/// Ids that differ within each group of items. No item keeps the id `reserved`.
template <class Item, class GroupOf>
std::vector<std::int64_t> assignIds(const std::vector<Item>& items, GroupOf groupOf,
                                    std::optional<std::int64_t> reserved = {}) {
    struct Group {
        std::unordered_set<std::int64_t> taken;
        std::int64_t next = 1;
    };
    std::map<std::optional<Split>, Group> groups;
    std::vector<std::int64_t> ids(items.size());
    std::vector<std::size_t> waiting;
    for (std::size_t index = 0; index < items.size(); ++index) {
        const Item& item = items[index];
        if (item.sourceId && item.sourceId != reserved &&
            groups[groupOf(item)].taken.insert(*item.sourceId).second) {
            ids[index] = *item.sourceId;
        } else {
            waiting.push_back(index);
        }
    }
    for (const std::size_t index : waiting) {
        Group& group = groups[groupOf(items[index])];
        while (group.taken.contains(group.next)) {
            ++group.next;
        }
        ids[index] = group.next++;
    }
    return ids;
}

} // namespace

CocoIds cocoIds(const Dataset& dataset) {
    return {assignIds(dataset.images, [](const DatasetImage& image) { return image.split; }),
            assignIds(dataset.classes, [](const DatasetClass&) { return std::nullopt; }, 0)};
}

} // namespace boxwright
