#include "core/formats/yolo/yolo_parts.h"

#include "core/formats/common/layout.h"
#include "core/formats/common/split_lists.h"

#include <QDir>

namespace boxwright::formats {
namespace {

/// As Ultralytics finds it: with "labels" for the last "images".
QString labelFolderOf(const QString& imageFolder) {
    const QString images = "/images/";
    QString folder = imageFolder + '/';
    if (const qsizetype at = folder.lastIndexOf(images); at >= 0) {
        folder.replace(at, images.size(), "/labels/");
    }
    return QDir::cleanPath(folder);
}

/// The folders that hold the part's images, if the source does not have them already.
QStringList outsideFolders(const YoloConfig::Part& part, const Source& source,
                           const QSet<QString>& knownNames) {
    QStringList folders;
    if (QFileInfo(part.path).isDir()) {
        folders << part.path;
    } else {
        const QDir base(folderOf(part.path));
        for (const Line& line : imageEntriesOf(part.path)) {
            const QString path = QDir::cleanPath(base.filePath(withSlashes(line.text)));
            if (!knownNames.contains(nameOf(path)) && QFileInfo::exists(path)) {
                folders << folderOf(path);
            }
        }
    }
    folders.removeDuplicates();
    folders.removeIf([&](const QString& folder) { return isInside(folder + '/', source.folder); });
    return folders;
}

} // namespace

void includeOutsideParts(Source& source, const std::vector<YoloConfig>& configs) {
    QSet<QString> knownNames;
    for (const QString& image : std::as_const(source.images)) {
        knownNames.insert(nameOf(image));
    }
    for (const YoloConfig& config : configs) {
        for (const YoloConfig::Part& part : config.parts) {
            if (part.path.isEmpty() || !isInside(config.file, source.folder)) {
                continue;
            }
            for (const QString& folder : outsideFolders(part, source, knownNames)) {
                if (source.imageFolder.isEmpty()) {
                    source.images << findImages(folder, source.stop);
                }
                source.files << withExtension(findFiles(labelFolderOf(folder), source.stop), {"txt"});
            }
        }
    }
    source.images.removeDuplicates();
    source.files.removeDuplicates();
}

YoloParts::YoloParts(const Source& source, const std::vector<YoloConfig>& configs, const ImageIndex& index,
                     DatasetBuilder& builder)
    : source_(source), builder_(builder) {
    for (const YoloConfig& config : configs) {
        Decider decider{&config};
        bool trains = false;
        for (const YoloConfig::Part& part : config.parts) {
            const bool found =
                !part.path.isEmpty() &&
                (QFileInfo(part.path).isDir() ? readFolder(config, part) : readList(config, part, index));
            trains = trains || (found && part.split == Split::Train);
            if (!found) {
                decider.lost.push_back(part.split);
            }
            const auto hasSplit = [&](const QString& image) {
                return source.splitByFolder(image) == part.split;
            };
            if (part.path.isEmpty() && source.isPointedAt(config.file) &&
                std::ranges::none_of(source.images, hasSplit)) {
                builder.report({config.file, part.line,
                                Formats::tr("There is no folder or list “%1” for the split %2.")
                                    .arg(part.entry, nameOf(part.split))});
            }
        }
        if (trains && isYamlFile(config.file) && source.isPointedAt(config.file)) {
            deciders_.push_back(std::move(decider));
        }
    }
}

bool YoloParts::readFolder(const YoloConfig& config, const YoloConfig::Part& part) {
    const std::size_t before = listings_.size();
    for (const QString& image : source_.images) {
        if (isInside(image, part.path)) {
            add(image, {&config, part.split, config.file, part.line});
        }
    }
    return listings_.size() > before;
}

bool YoloParts::readList(const YoloConfig& config, const YoloConfig::Part& part, const ImageIndex& index) {
    const std::size_t before = listings_.size();
    builder_.markUsed(part.path);
    for (const auto& [number, text] : imageEntriesOf(part.path)) {
        source_.throwIfStopped();
        if (const ImageMatch match = index.named(text, part.path); match.found.size() == 1) {
            add(match.path(), {&config, part.split, part.path, number});
        } else if (source_.isPointedAt(config.file)) {
            builder_.reportUnknownEntry(text, part.path, number);
        }
    }
    return listings_.size() > before;
}

void YoloParts::add(const QString& image, Listing listing) {
    firstListings_.tryInsert(image, listings_.size());
    listings_.emplace_back(image, std::move(listing));
}

const YoloParts::Listing* YoloParts::listingOf(const QString& image) const {
    const auto first = firstListings_.find(image);
    return first != firstListings_.end() ? &listings_[*first].second : nullptr;
}

const YoloConfig* YoloParts::excluderOf(const QString& image) const {
    if (firstListings_.contains(image)) {
        return nullptr;
    }
    const YoloConfig* excluder = nullptr;
    for (const auto& [config, lost] : deciders_) {
        const QString folder = folderOf(config->file);
        if (isInside(image, config->top.isEmpty() ? folder : config->top) &&
            std::ranges::contains(lost, source_.splitByFolder(image))) {
            return nullptr;
        }
        if (isInside(image, folder) || !isInside(image, source_.folder)) {
            excluder = config;
        }
    }
    return excluder;
}

void YoloParts::apply() {
    for (const auto& [image, listing] : listings_) {
        builder_.setSplit(image, listing.split, listing.file, listing.line);
        // A file above the folder that the user chose gives splits, but adds no images.
        if (source_.isPointedAt(listing.config->file)) {
            builder_.addUnlabelled(image);
        }
    }
    QStringList leftOut = source_.images;
    leftOut.removeIf([&](const QString& image) { return excluderOf(image) == nullptr; });
    for (const QString& image : std::as_const(leftOut)) {
        builder_.markReported(image);
    }
    if (!leftOut.isEmpty()) {
        builder_.report(
            {leftOut.first(), 0,
             Formats::tr("%Ln image(s), this one first, were left out with their labels, because %1 "
                         "does not list them.",
                         nullptr, static_cast<int>(leftOut.size()))
                 .arg(nameOf(excluderOf(leftOut.first())->file))});
    }
    // The YAML file overrules any list that it does not name.
    for (const QString& path : source_.nearbyFiles) {
        const auto overrules = [&](const Decider& decider) {
            return decider.lost.empty() && isInside(path, folderOf(decider.config->file));
        };
        if (isSplitList(path) && std::ranges::any_of(deciders_, overrules)) {
            builder_.markIrrelevant(path);
        }
    }
}

} // namespace boxwright::formats
