#include "core/formats/common/split_lists.h"

#include "core/formats/common/layout.h"

#include <map>

namespace boxwright::formats {
namespace {

std::vector<Line> entriesOf(const QString& list) {
    std::vector<Line> lines = readLines(list).value_or(std::vector<Line>());
    std::erase_if(lines, [](const Line& line) {
        return line.text.startsWith('#') || line.text.contains(darkMarkCacheName);
    });
    return lines;
}

/// Train before val before test.
std::multimap<Split, QString> candidatesIn(const Source& source, const DatasetBuilder& builder) {
    QStringList paths = withExtension(source.nearbyFiles, {"txt"});
    // A train.txt outranks the folds and older versions beside it.
    const bool hasPlainNames = std::ranges::any_of(paths, isSplitList);
    paths.removeIf([&](const QString& path) {
        const bool isForOneVocTask = nameOf(folderOf(folderOf(path))).toLower() == u"imagesets";
        return builder.isMarked(path) || isForOneVocTask ||
               (hasPlainNames ? !isSplitList(path) : !splitOfFile(path));
    });
    const QSet<QString> imageStems = paths.isEmpty() ? QSet<QString>() : stemsOf(source.images);
    std::multimap<Split, QString> lists;
    for (const QString& path : std::as_const(paths)) {
        if (const auto split = splitOfFile(path);
            split && (isSplitList(path) || !imageStems.contains(stemOf(path)))) {
            lists.emplace(*split, path);
        }
    }
    return lists;
}

class ListReader {
public:
    ListReader(const Source& source, DatasetBuilder& builder)
        : source_(source), builder_(builder), index_(source) {}

    void read(const QString& list, Split split) {
        const std::vector<Line> entries = entriesOf(list);
        QStringList images;
        std::size_t plausible = 0;
        for (const Line& entry : entries) {
            source_.throwIfStopped();
            images << imageOf(entry.text, list, split);
            plausible += !images.last().isEmpty() || isImageFile(entry.text) ? 1 : 0;
        }
        if (plausible * 2 <= entries.size() && !entries.empty()) {
            return;
        }
        builder_.markUsed(list);
        for (qsizetype at = 0; at < images.size(); ++at) {
            take(images[at], split, list, entries[at]);
        }
    }

private:
    [[nodiscard]] QString imageOf(const QString& entry, const QString& list, Split split) const {
        QStringList found = index_.named(entry, list, split).found;
        if (found.size() > 1) {
            // KITTI numbers its labelled and its unlabelled images alike.
            found.removeIf([&](const QString& image) { return !builder_.isLabelled(image); });
        }
        return found.size() == 1 ? found.first() : QString();
    }

    void take(const QString& image, Split split, const QString& list, const Line& entry) {
        // A list above the folder that the user chose gives splits, but adds no images.
        const bool isPointedAt = source_.isPointedAt(list);
        if (image.isEmpty()) {
            if (isPointedAt) {
                builder_.reportUnknownEntry(entry.text, list, entry.number);
            }
        } else if (listed_.contains(image) || !builder_.hasSplit(image)) {
            listed_.insert(image);
            builder_.setSplit(image, split, list, entry.number);
            if (isPointedAt) {
                builder_.addUnlabelled(image);
            }
        }
    }

    const Source& source_;
    DatasetBuilder& builder_;
    ImageIndex index_;
    QSet<QString> listed_;
};

} // namespace

bool isSplitList(const QString& path) {
    return hasExtension(path, {"txt"}) && splitOfFolder(stemOf(path));
}

std::vector<Line> imageEntriesOf(const QString& list) {
    std::vector<Line> lines = entriesOf(list);
    std::erase_if(lines, [](const Line& line) { return !isImageFile(line.text); });
    return lines;
}

void readSplitLists(const Source& source, DatasetBuilder& builder) {
    const std::multimap<Split, QString> lists = candidatesIn(source, builder);
    if (lists.empty()) {
        return;
    }
    ListReader reader(source, builder);
    for (const auto& [split, path] : lists) {
        reader.read(path, split);
    }
}

} // namespace boxwright::formats
