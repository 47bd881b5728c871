#include "core/jobs/data/rescan_job.h"

#include "core/formats/common/file_search.h"
#include "core/imaging/fingerprinting.h"
#include "core/jobs/data/copies.h"
#include "core/jobs/data/survey_job.h"
#include "core/jobs/data/upgrade_job.h"
#include "core/jobs/files.h"

#include <QDir>
#include <QSet>

#include <ranges>

namespace boxwright {
namespace {

struct Rescan {
    Q_DECLARE_TR_FUNCTIONS(Rescan)
};

/// An image file that the project does not use.
struct Stray {
    QString path;
    QString root;
    /// It lies in a folder of a labelled data set that gave no image, and may well be a mask.
    bool isAside = false;
    bool taken = false;
};

/// Finds the files of missing images among strays.
class Finder {
public:
    explicit Finder(std::vector<Stray>& strays) {
        for (Stray& stray : strays) {
            const QFileInfo info(stray.path);
            byBytes_.emplace(info.size(), &stray);
            byName_.emplace(info.fileName(), &stray);
        }
    }

    /// Null when there is none. A stray is given out once.
    Stray* take(const ImageRecord& image, const FileRecord& file) {
        std::vector<Stray*> fitting = file.wasRead() ? withContent(file.seen) : withName(image);
        std::erase_if(fitting, std::mem_fn(&Stray::taken));
        const auto likeness = [&](const Stray* stray) { return sharedEnding(stray->path, image.path); };
        std::ranges::stable_sort(fitting, std::greater{}, likeness);
        if (fitting.empty() ||
            (!file.wasRead() && fitting.size() > 1 && likeness(fitting[0]) == likeness(fitting[1]))) {
            return nullptr;
        }
        fitting.front()->taken = true;
        return fitting.front();
    }

private:
    std::vector<Stray*> withContent(const Fingerprint& wanted) {
        // Only files of the right length are read, and each once.
        while (auto node = byBytes_.extract(wanted.bytes)) {
            if (const auto hash = runJob([&] { return hashOf(toPath(node.mapped()->path)); }).value) {
                byHash_[*hash].push_back(node.mapped());
            }
        }
        return byHash_[wanted.hash];
    }

    std::vector<Stray*> withName(const ImageRecord& image) {
        std::vector<Stray*> found;
        for (auto [named, end] = byName_.equal_range(image.name().toString()); named != end; ++named) {
            if (!named->second->isAside && probeImage(named->second->path) == image.size) {
                found.push_back(named->second);
            }
        }
        return found;
    }

    std::multimap<qint64, Stray*> byBytes_;
    std::multimap<QString, Stray*> byName_;
    std::map<ContentHash, std::vector<Stray*>> byHash_;
};

std::vector<Stray> findStrays(const std::vector<PhotoRoot>& roots, const std::vector<ImageRecord>& images,
                              const std::stop_token& stop, std::vector<Problem>& problems) {
    FileIdentities identity;
    const auto folderOf = [](const QString& file) { return file.left(file.lastIndexOf('/')); };
    QSet<QString> used;
    QSet<QString> usedFolders;
    for (const ImageRecord& image : images) {
        usedFolders.insert(folderOf(*used.insert(identity.of(image.path))));
    }
    std::vector<Stray> strays;
    for (const PhotoRoot& root : roots) {
        const FileListing listing = listFiles(root.folder, stop);
        problems.append_range(summariseUnusable(listing.problems));
        for (const QString& path : listing.files | std::views::filter(isImageFile)) {
            if (const QString file = identity.of(path); !used.contains(file)) {
                used.insert(file);
                strays.push_back(
                    {path, root.folder, root.cameWithLabels && !usedFolders.contains(folderOf(file))});
            }
        }
    }
    return strays;
}

/// Those that the project never had, as images to add.
std::vector<std::pair<ImageRecord, QString>>
newImages(const Project& project, const std::vector<Stray>& strays, const std::stop_token& stop,
          const OnProgress& onProgress, std::vector<Problem>& problems) {
    QSet<QString> had;
    for (const ImageRecord& image : project.removedImages()) {
        had.insert(image.path);
    }
    const Copies copies =
        findCopies(project, std::ranges::to<QStringList>(strays | std::views::transform(&Stray::path)), stop,
                   onProgress);
    QStringList aside;
    std::vector<std::pair<ImageRecord, QString>> images;
    for (const Stray& stray : strays) {
        throwIfStopped(stop);
        if (stray.taken || had.contains(stray.path) || copies.contains(stray.path)) {
            continue;
        }
        if (stray.isAside) {
            aside << stray.path;
        } else if (const auto size = probeImage(stray.path)) {
            images.emplace_back(ImageRecord{.path = stray.path, .size = *size}, stray.root);
        } else {
            problems.push_back({.file = stray.path, .message = size.error()});
        }
    }
    if (!aside.isEmpty()) {
        problems.push_back({.file = aside.first(),
                            .message = Rescan::tr("%Ln image(s) in other folders of a labelled data set, "
                                                  "this one first, were left out. Import a folder to add it.",
                                                  nullptr, static_cast<int>(aside.size()))});
    }
    return images;
}

/// Where the image's root has moved to. The folder that was searched would make a later rescan add all that
/// it holds.
QString movedRoot(const QString& oldPath, const QString& newPath,
                  const std::map<std::int64_t, QString>& roots) {
    for (const auto& [id, root] : roots) {
        if (const QString below = oldPath.mid(root.size());
            oldPath.startsWith(root + '/') && newPath.endsWith(below)) {
            return newPath.chopped(below.size());
        }
    }
    return QFileInfo(newPath).path();
}

enum class NewFiles { Add, Leave };

RescanReport lookThrough(const Project& project, const EditLock& lock, const std::vector<PhotoRoot>& folders,
                         NewFiles newFiles, const std::stop_token& stop, const OnProgress& onProgress) {
    const std::vector<ImageRecord> images = project.images();
    surveyFiles(project, images, stop, onProgress);
    FileRecords files = readFiles(project);
    onProgress({Rescan::tr("Looking for files")});
    RescanReport report;
    std::vector<Stray> strays = findStrays(folders, images, stop, report.problems);

    Finder finder(strays);
    std::vector<std::pair<const ImageRecord*, const Stray*>> found;
    for (const ImageRecord& image : images) {
        throwIfStopped(stop);
        const FileRecord& file = files[image.id];
        if (const Stray* stray = file.missing ? finder.take(image, file) : nullptr) {
            found.emplace_back(&image, stray);
        } else if (file.missing) {
            ++report.missing;
            report.problems.push_back(
                {.file = image.path, .message = Rescan::tr("The file is missing. Its labels are kept.")});
        } else if (file.hasChanged()) {
            ++report.changed;
            report.problems.push_back(
                {.file = image.path,
                 .message = Rescan::tr("The file has changed since it was added. Its labels are kept.")});
        }
    }
    std::vector<std::pair<ImageRecord, QString>> additions;
    if (newFiles == NewFiles::Add) {
        additions = newImages(project, strays, stop, onProgress, report.problems);
    }
    report.relinked = static_cast<int>(found.size());
    report.added = static_cast<int>(additions.size());
    if (report.relinked + report.added > 0) {
        Changeset changes(project, lock);
        FileRecords back;
        const std::map<std::int64_t, QString> roots = project.roots();
        for (const auto& [image, stray] : found) {
            changes.setPath(image->id, stray->path,
                            newFiles == NewFiles::Add ? stray->root
                                                      : movedRoot(image->path, stray->path, roots));
            (back[image->id] = files[image->id]).missing = false;
        }
        writeFiles(project, back);
        for (const auto& [image, root] : additions) {
            changes.addImage(image, root);
        }
        report.revision = changes.commit();
    }
    return report;
}

} // namespace

QString describe(const RescanReport& report) {
    QStringList sentences;
    for (const auto& [count, sentence] :
         {std::pair(report.added, Rescan::tr("Added %Ln image(s).", nullptr, report.added)),
          std::pair(report.relinked, Rescan::tr("Found %Ln moved file(s).", nullptr, report.relinked)),
          std::pair(report.missing, Rescan::tr("Could not find %Ln file(s).", nullptr, report.missing)),
          std::pair(report.changed, Rescan::tr("Flagged %Ln changed file(s).", nullptr, report.changed))}) {
        if (count > 0) {
            sentences << sentence;
        }
    }
    return sentences.isEmpty() ? Rescan::tr("No file is new, missing or changed.") : sentences.join(' ');
}

RescanReport rescan(const EditLock& lock, const std::stop_token& stop, const OnProgress& onProgress) {
    const Project project = Project::open(lock.projectFolder());
    finishUpgrade(project);
    std::vector<PhotoRoot> folders = project.photoRoots();
    std::erase_if(folders, [](const PhotoRoot& root) {
        return !QDir(root.folder).exists() || QDir(root.folder).isRoot();
    });
    return lookThrough(project, lock, folders, NewFiles::Add, stop, onProgress);
}

RescanReport relink(const EditLock& lock, const QString& folder, const std::stop_token& stop,
                    const OnProgress& onProgress) {
    if (!QFileInfo(folder).isDir()) {
        throw Failure(Rescan::tr("%1 is not a folder.").arg(QDir::toNativeSeparators(folder)));
    }
    return lookThrough(Project::open(lock.projectFolder()), lock,
                       {{.folder = QDir::cleanPath(QDir(folder).absolutePath())}}, NewFiles::Leave, stop,
                       onProgress);
}

Revision acceptChangedFiles(const EditLock& lock, const std::vector<ImageId>& images) {
    const Project project = Project::open(lock.projectFolder());
    FileRecords files = readFiles(project);
    FileRecords accepted;
    Changeset changes(project, lock);
    bool resized = false;
    for (const ImageId id : images) {
        if (FileRecord file = files[id]; file.hasChanged()) {
            file.labelledHash = file.seen.hash;
            accepted[id] = file;
        }
        const ImageRecord image = project.image(id).value();
        const Size size = probeImage(image.path).value_or(image.size);
        if (size == image.size) {
            continue;
        }
        resized = true;
        for (Label label : project.labelsOf(id)) {
            label.box = rescaled(label.box, image.size, size);
            changes.replaceLabel(label);
        }
        changes.setSize(id, size);
        changes.setState(id, std::min(image.state, ImageState::InProgress));
    }
    writeFiles(project, accepted);
    const Revision revision = changes.commit();
    return resized ? revision : Revision();
}

} // namespace boxwright
