#include "core/formats/common/box_form.h"
#include "core/formats/common/layout.h"
#include "core/formats/common/numbers.h"
#include "core/formats/common/text.h"
#include "core/formats/format.h"
#include "core/formats/voc/voc_objects.h"

#include <map>

namespace boxwright::formats {
namespace {

const QString rootName = QStringLiteral("annotation");

class VocReader {
public:
    VocReader(const Source& source, DatasetBuilder& builder)
        : source_(source),
          builder_(builder),
          index_(source),
          annotatedStems_(stemsOf(withExtension(source.nearbyFiles, {"xml"}))) {}

    void readAnnotation(const QString& path) {
        XmlElement file;
        if (const auto problem = readXmlFile(
                path, rootName, [&](XmlElement element) { file.children.push_back(std::move(element)); })) {
            builder_.report(*problem);
            return;
        }
        const XmlElement& size = file[u"size"];
        LabelRecord record{.file = path};
        record.image = index_.forNamingLabelFile(path, file[u"filename"].text, annotatedStems_);
        record.declaredSize = sizeFrom(parseDecimal(size[u"width"].text), parseDecimal(size[u"height"].text));
        if (const XmlElement& grid = file[u"imagesize"]; grid.exists()) {
            record.declaredSize =
                sizeFrom(parseDecimal(grid[u"ncols"].text), parseDecimal(grid[u"nrows"].text));
        }
        addVocObjects(file, record, builder_);
        settleUnits({&record, 1}, builder_);
        const QString folder = folderOf(path);
        const qsizetype top = folder.lastIndexOf("/annotations", -1, Qt::CaseInsensitive);
        const QString inner = top < 0 ? QString() : folder.mid(top + 1).section('/', 1);
        // A list names an annotation by its stem, with or without its sub-folder.
        const QString root = top < 0 ? folderOf(folder) : folder.left(top);
        images_.tryInsert(root + '/' + stemOf(path), record.image.path());
        images_.insert(root + '/' + inner + '/' + stemOf(path), record.image.path());
        builder_.add(std::move(record));
    }

    void readSplitLists() {
        // Ordered, so that train comes before val and test, and trainval last.
        std::map<QString, std::map<int, QString>> listsByRoot;
        for (const QString& path : withExtension(source_.nearbyFiles, {"txt"})) {
            const QString folder = folderOf(path);
            if (!folder.endsWith("/ImageSets/Main", Qt::CaseInsensitive)) {
                continue;
            }
            auto& lists = listsByRoot[folderOf(folderOf(folder))];
            if (const auto split = splitOfFolder(stemOf(path))) {
                lists.emplace(std::to_underlying(*split), path);
            } else if (stemOf(path).toLower() == u"trainval") {
                lists.emplace(trainVal, path);
            }
        }
        for (const auto& [root, lists] : listsByRoot) {
            const bool restIsVal = lists.contains(std::to_underlying(Split::Train)) &&
                                   !lists.contains(std::to_underlying(Split::Val));
            for (const auto& [kind, path] : lists) {
                if (kind == trainVal) {
                    readSplitList(path, root, restIsVal ? Split::Val : Split::Train, true);
                } else {
                    readSplitList(path, root, static_cast<Split>(kind), false);
                }
            }
        }
    }

private:
    static constexpr int trainVal = allSplits.size();

    void readSplitList(const QString& path, const QString& root, Split split, bool onlyOpen) {
        const auto lines = readLines(path);
        if (!lines) {
            builder_.report(lines.error());
            return;
        }
        builder_.markUsed(path);
        for (const auto& [number, text] : *lines) {
            source_.throwIfStopped();
            if (text.startsWith('#')) {
                continue;
            }
            const QString entry = withSlashes(text);
            QString image = images_.value(root + '/' + entry);
            if (image.isEmpty()) {
                const ImageMatch match = index_.named(entry, root + '/' + nameOf(path));
                image = match.found.size() == 1 ? match.path() : QString();
            }
            if (image.isEmpty()) {
                if (!onlyOpen && source_.file.isEmpty()) {
                    builder_.reportUnknownEntry(text, path, number);
                }
            } else if (!onlyOpen || !builder_.hasSplit(image)) {
                builder_.setSplit(image, split, path, number);
            }
        }
    }

    const Source& source_;
    DatasetBuilder& builder_;
    ImageIndex index_;
    QSet<QString> annotatedStems_;
    /// By the data set's root and the name that its lists use.
    QHash<QString, QString> images_;
};

} // namespace

bool holdsVoc(const Source& source) {
    return std::ranges::any_of(withExtension(source.files, {"xml"}),
                               [](const QString& path) { return xmlRootOf(path) == rootName; });
}

void readVoc(Source& source, DatasetBuilder& builder) {
    VocReader reader(source, builder);
    const QStringList files = source.file.isEmpty() ? withExtension(source.files, {"xml"}) : source.files;
    builder.readClassLists(files);
    for (const QString& path : files) {
        source.throwIfStopped();
        reader.readAnnotation(path);
    }
    reader.readSplitLists();
    if (source.file.isEmpty()) {
        builder.addNeighbours();
    }
}

} // namespace boxwright::formats
