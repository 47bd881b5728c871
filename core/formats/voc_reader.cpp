#include "core/formats/format.h"
#include "core/formats/image_files.h"
#include "core/formats/layout.h"
#include "core/formats/text.h"
#include "core/formats/voc_xml.h"

#include <QFile>

#include <array>
#include <map>

namespace boxwright::formats {
namespace {

std::expected<Box, QString> boxOf(const XmlFields& fields) {
    static const std::array<QString, 4> names{"xmin", "ymin", "xmax", "ymax"};
    std::array<double, names.size()> values{};
    for (std::size_t index = 0; index < names.size(); ++index) {
        const QString text = fields[names[index]];
        const auto value = parseNumber(text);
        if (!value) {
            return std::unexpected(
                Formats::tr("An object was left out, because its <%1> is “%2”, not a number such as 12.5.")
                    .arg(names[index], text));
        }
        values[index] = *value;
    }
    return Box{values[0], values[1], values[2], values[3]};
}

void addObject(const VocObject& object, LabelRecord& record, DatasetBuilder& builder) {
    const auto fail = [&](const QString& message) { builder.report({record.file, object.line, message}); };
    const QString name = object.fields["name"];
    if (name.isEmpty() || object.boxes.empty()) {
        fail(Formats::tr("An object lacks its <name> or its <bndbox> and was left out."));
        return;
    }
    const QString flag = object.fields["difficult"].toLower();
    const bool difficult = flag == u"true" || flag == u"yes" || parseNumber(flag).value_or(0) != 0;
    for (const XmlFields& fields : object.boxes) {
        if (const auto box = boxOf(fields)) {
            const Object read{
                .box = *box, .classIndex = builder.classIndex(name, record.file), .difficult = difficult};
            record.rows.push_back({{read}, object.line});
        } else {
            fail(box.error());
        }
    }
}

class VocReader {
public:
    VocReader(const Source& source, DatasetBuilder& builder)
        : source_(source), builder_(builder), index_(source) {
        for (const QString& path : withExtension(source.nearbyFiles, {"xml"})) {
            annotatedStems_.insert(stemOf(path));
        }
    }

    void readClassLists() {
        for (const QString& path : source_.nearbyFiles) {
            if (nameOf(path) == u"classes.txt" && QFile::exists(folderOf(path) + "/Annotations")) {
                for (const Line& line : readLines(path).value_or(std::vector<Line>())) {
                    builder_.classIndex(line.text, path);
                }
            }
        }
    }

    void readAnnotation(const QString& path) {
        const auto file = parseVocFile(path);
        if (!file) {
            builder_.report(file.error());
            return;
        }
        LabelRecord record{.file = path, .image = imageOf(path, file->imageName), .declaredSize = file->size};
        for (const VocObject& object : file->objects) {
            addObject(object, record, builder_);
        }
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

    /// <filename> is often stale, so it only counts when no image has the annotation's own stem.
    ImageMatch imageOf(const QString& path, const QString& imageName) const {
        ImageMatch match = index_.forLabelFile(path, imageName);
        if (!match.found.isEmpty()) {
            return match;
        }
        const QString name = nameOf(withSlashes(imageName));
        if (!name.isEmpty() && !annotatedStems_.contains(stemOf(name))) {
            if (ImageMatch named = index_.named(imageName, path); !named.found.isEmpty()) {
                return named;
            }
        }
        const QString extension = isImageFile(name) ? name.mid(stemOf(name).size()) : ".jpg";
        return index_.named(stemOf(path) + extension, path);
    }

    void readSplitList(const QString& path, const QString& root, Split split, bool onlyOpen) {
        const auto lines = readLines(path);
        if (!lines) {
            builder_.report(lines.error());
            return;
        }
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
    return std::ranges::any_of(withExtension(source.files, {"xml"}), startsAsVoc);
}

void readVoc(Source& source, DatasetBuilder& builder) {
    VocReader reader(source, builder);
    reader.readClassLists();
    for (const QString& path : source.file.isEmpty() ? withExtension(source.files, {"xml"}) : source.files) {
        source.throwIfStopped();
        reader.readAnnotation(path);
    }
    reader.readSplitLists();
    if (source.file.isEmpty()) {
        builder.addNeighbours();
    }
}

} // namespace boxwright::formats
