#include "core/formats/common/source.h"

#include "core/base/stop.h"
#include "core/formats/common/layout.h"
#include "core/formats/common/text.h"

#include <QDir>
#include <QRegularExpression>

namespace boxwright::formats {
namespace {

QString absolute(const QString& path) {
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

bool isLayoutFolder(const QString& folder) {
    return splitOfFolder(nameOf(folder)) || isImageFolder(nameOf(folder));
}

/// The folder to look for images in: for labels that are kept apart, the one that holds both.
QString searchFolder(const QString& folder, bool holdsImages) {
    const auto hasImageFolder = [](const QString& parent) {
        return std::ranges::any_of(listFolder(parent).folders, isLayoutFolder);
    };
    constexpr int levels = 3;
    QString ancestor = folder;
    for (int level = 0; level < levels; ++level, ancestor = folderOf(ancestor)) {
        if (isLabelFolder(nameOf(ancestor))) {
            return !holdsImages || hasImageFolder(folderOf(ancestor)) ? folderOf(ancestor) : folder;
        }
    }
    const bool besideImages =
        std::ranges::any_of(listFolder(folderOf(folder)).folders,
                            [](const QString& path) { return isImageFolder(nameOf(path)); });
    return !holdsImages && besideImages ? folderOf(folder) : folder;
}

QHash<QString, Split> findSplitFolders(const Source& source) {
    // The user may have pointed at one of them.
    const QStringList siblings =
        source.reach == Reach::Around ? listFolder(folderOf(source.root)).folders : QStringList();
    QSet<QString> folders(siblings.begin(), siblings.end());
    for (const QString& path : source.images + source.nearbyFiles) {
        for (QString folder = folderOf(path); !folders.contains(folder); folder = folderOf(folder)) {
            folders.insert(folder);
        }
    }
    return splitsOfSiblings(folders.values());
}

void refuseUnfinishedExport(const QString& path) {
    static const QRegularExpression unfinished(R"(/\.[^/]*\.partial(/|$))");
    if (path.contains(unfinished)) {
        throw Failure(Formats::tr("%1 is an export that was not finished. Export it again.").arg(path));
    }
}

void scan(Source& source) {
    source.listing = listFiles(source.folder, source.stop);
    QStringList found = source.listing.files;
    source.root = source.reach == Reach::Inside
                      ? source.folder
                      : searchFolder(source.folder, std::ranges::any_of(found, isImageFile));
    if (source.root != source.folder) {
        found = findFiles(source.root, source.stop);
    }
    for (const QString& path : std::as_const(found)) {
        (isImageFile(path) ? source.images : source.nearbyFiles) << path;
    }
    while (isLayoutFolder(source.root)) {
        source.root = folderOf(source.root);
        std::ranges::copy_if(listFolder(source.root).files, std::back_inserter(source.nearbyFiles),
                             std::not_fn(isImageFile));
    }
}

} // namespace

void Source::throwIfStopped() const {
    boxwright::throwIfStopped(stop);
}

bool Source::isPointedAt(const QString& path) const {
    return file.isEmpty() && isInside(path, folder);
}

QString Source::relative(const QString& path) const {
    const auto below = [&](const QString& top) { return path.mid(top.size() + (top.endsWith('/') ? 0 : 1)); };
    if (isInside(path, root)) {
        return below(root);
    }
    if (imageFolder.isEmpty() || !isInside(path, imageFolder)) {
        return path;
    }
    QString top = imageFolder;
    while (isLayoutFolder(top)) {
        top = folderOf(top);
    }
    return below(top);
}

std::optional<Split> Source::splitByFolder(const QString& path) const {
    const QString inner = relative(path);
    if (inner == path) {
        return std::nullopt;
    }
    QString parent = folderOf(path);
    for (qsizetype depth = inner.count('/'); depth > 0 && !splitFolders.contains(parent); --depth) {
        if (const auto split = splitOfFolder(nameOf(parent))) {
            return split;
        }
        parent = folderOf(parent);
    }
    return splitFolders.contains(parent) ? std::optional(splitFolders[parent]) : std::nullopt;
}

std::optional<Split> Source::splitOfLabels(const QString& path) const {
    return splitOfFile(path).or_else([&] { return splitByFolder(path); });
}

bool Source::holds(JsonKind kind) const {
    return std::ranges::contains(jsonKinds, kind);
}

QStringList Source::filesOf(JsonKind kind) const {
    QStringList matching = files;
    matching.removeIf([&](const QString& path) { return path != file && jsonKinds.value(path) != kind; });
    return matching;
}

Source scanSource(const ReadOptions& options, Reach reach) {
    const QFileInfo target(options.path);
    if (!target.isFile() && !target.isDir()) {
        throw Failure(Formats::tr("There is no file or folder %1.").arg(options.path));
    }
    if (!target.isReadable()) {
        throw Failure(Formats::tr("You have no permission to read %1.").arg(options.path));
    }
    if (!options.imageFolder.isEmpty() && !QFileInfo(options.imageFolder).isDir()) {
        throw Failure(Formats::tr("There is no image folder %1.").arg(options.imageFolder));
    }

    Source source{.folder = absolute(options.path), .stop = options.stop, .reach = reach};
    refuseUnfinishedExport(source.folder);
    if (target.isFile()) {
        source.file = source.folder;
        source.root = source.folder = folderOf(source.file);
        if (isImageFile(source.file)) {
            source.images = {source.file};
            return source;
        }
        source.files = {source.file};
    }
    scan(source);
    if (target.isDir()) {
        std::ranges::copy_if(source.nearbyFiles, std::back_inserter(source.files),
                             [&](const QString& path) { return isInside(path, source.folder); });
    }
    for (const QString& path : withExtension(source.files, {"json"})) {
        source.throwIfStopped();
        source.jsonKinds.insert(path, jsonKindOf(path));
    }
    if (!options.imageFolder.isEmpty()) {
        source.imageFolder = absolute(options.imageFolder);
        const FileListing images = listFiles(source.imageFolder, source.stop);
        source.images = withExtension(images.files, imageExtensions());
        std::ranges::copy_if(images.problems, std::back_inserter(source.listing.problems),
                             [&](const Problem& problem) { return !isInside(problem.file, source.folder); });
    }
    source.splitFolders = findSplitFolders(source);
    return source;
}

} // namespace boxwright::formats
