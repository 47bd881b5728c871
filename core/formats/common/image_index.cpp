#include "core/formats/common/image_index.h"

#include "core/formats/common/file_search.h"
#include "core/formats/common/layout.h"
#include "core/formats/common/text.h"

#include <QDir>

#include <ranges>

namespace boxwright::formats {
namespace {

/// macOS stores accents apart from their letters, and Windows ignores case.
QString folded(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// The whole key, marked as such, then its endings from the longest to the empty one.
QStringList endings(const QStringList& folders) {
    QStringList all{QString()};
    for (const QString& folder : std::views::reverse(folders)) {
        all.prepend(folder + '/' + all.first());
    }
    all.prepend('/' + all.first());
    return all;
}

/// Keeps the candidates that score highest.
template <class Score>
void keepBest(QStringList& candidates, Score score) {
    if (candidates.size() > 1) {
        const auto best = score(*std::ranges::max_element(candidates, {}, score));
        candidates.removeIf([&](const QString& path) { return score(path) < best; });
    }
}

} // namespace

ImageIndex::ImageIndex(const Source& source) : source_(source) {
    for (const QString& path : source.images) {
        source.throwIfStopped();
        const QString stem = folded(stemOf(path));
        for (const QString& ending : endings(folderKeyOf(path))) {
            images_[ending + stem] << path;
            folders_.tryInsert(ending, folderOf(path));
        }
    }
}

ImageMatch ImageIndex::forLabelFile(const QString& labelFile, const QString& preferredName) const {
    return find({folderKeyOf(labelFile), stemOf(labelFile), nameOf(withSlashes(preferredName)), labelFile});
}

ImageMatch ImageIndex::named(const QString& name, const QString& namingFile,
                             std::optional<Split> split) const {
    const QString path = QDir::cleanPath(withSlashes(name));
    const bool isImage = isImageFile(path);
    Query query{folderKeyOf(namingFile), isImage ? stemOf(path) : nameOf(path), nameOf(path), namingFile,
                isImage};
    const QStringList ownFolders = folderKey(folderOf(path));
    const bool addsSplit =
        split && !query.folders.contains(nameOf(*split)) && !ownFolders.contains(nameOf(*split));
    if (addsSplit) {
        query.folders << nameOf(*split);
    }
    // Each folder multiplies the endings to try, and no real path has this many.
    query.folders << ownFolders.last(std::min<qsizetype>(ownFolders.size(), nestingLimit));

    ImageMatch match = find(query);
    const QDir base(source_.imageFolder.isEmpty() ? folderOf(namingFile) : source_.imageFolder);
    const QString literal = QDir::cleanPath(base.filePath(path));
    if (!match.exact && match.found.size() != 1 && QFileInfo(literal).isFile()) {
        return {.found = {literal}};
    }
    if (match.found.isEmpty() && match.expected.isEmpty()) {
        // Two splits may each have a 1.jpg.
        const bool underSplit = addsSplit && source_.imageFolder.isEmpty() && QDir::isRelativePath(path);
        match.expected =
            underSplit ? QDir::cleanPath(source_.root + '/' + query.folders.join('/') + '/' + query.name)
                       : literal;
    }
    return match;
}

ImageMatch ImageIndex::forNamingLabelFile(const QString& labelFile, const QString& imageName,
                                          const QSet<QString>& labelStems) const {
    if (ImageMatch match = forLabelFile(labelFile, imageName); !match.found.isEmpty()) {
        return match;
    }
    const QString name = nameOf(withSlashes(imageName));
    if (!name.isEmpty() && !labelStems.contains(stemOf(name))) {
        if (ImageMatch match = named(imageName, labelFile); !match.found.isEmpty()) {
            return match;
        }
    }
    const QString extension = isImageFile(name) ? name.mid(stemOf(name).size()) : ".jpg";
    return named(stemOf(labelFile) + extension, labelFile);
}

const QStringList& ImageIndex::folderKey(const QString& folder) const {
    const auto [entry, isNew] = folderKeys_.tryEmplace(folder);
    if (isNew) {
        for (const QString& name : folder.split('/', Qt::SkipEmptyParts)) {
            if (const auto split = splitOfFolder(name)) {
                entry.value() << nameOf(*split);
            } else if (!isImageFolder(name) && !isLabelFolder(name) && name != u"..") {
                entry.value() << folded(name);
            }
        }
    }
    return entry.value();
}

QStringList ImageIndex::folderKeyOf(const QString& path) const {
    return folderKey(folderOf(source_.relative(path)));
}

ImageMatch ImageIndex::find(const Query& query) const {
    const QString stem = folded(query.stem);
    ImageMatch match;
    for (const QString& ending : endings(query.folders)) {
        const bool isWhole = ending.startsWith('/');
        match.found = choose(images_.value(ending + stem), query);
        if (!match.found.isEmpty()) {
            match.exact = isWhole;
            break;
        }
        if (!ending.isEmpty() && folders_.contains(ending)) {
            match.expected = folders_[ending] + '/' + query.name;
            // The right folder lacks the image, so one of that name in another folder is another picture.
            // A stray image at the top of the data set does not make that the right folder.
            if (!isWhole || isImageFolder(nameOf(folders_[ending]))) {
                break;
            }
        }
    }
    return match;
}

QStringList ImageIndex::choose(QStringList candidates, const Query& query) {
    const auto hasName = [&](const QString& path) { return folded(nameOf(path)) == folded(query.name); };
    if (query.needsExtension) {
        candidates.removeIf(std::not_fn(hasName));
    }
    keepBest(candidates, [&](const QString& path) {
        const auto differs = std::ranges::mismatch(path, query.namingFile).in1;
        return std::tuple(std::count(path.begin(), differs, '/'),
                          folderOf(path) == folderOf(query.namingFile), stemOf(path) == query.stem,
                          hasName(path), nameOf(path) == query.name);
    });
    return candidates;
}

} // namespace boxwright::formats
