#include "core/jobs/data/copies.h"

#include "core/formats/file_search.h"
#include "core/imaging/fingerprinting.h"
#include "core/jobs/files.h"

#include <QSet>

namespace boxwright {
namespace {

std::optional<ContentHash> hashIfReadable(const QString& path) {
    return runJob([&] { return hashOf(toPath(path)); }).value;
}

/// The project's images of one file name, by their files' lengths.
class Namesakes {
public:
    void add(const ImageRecord& image, const FileRecord& file) {
        unmeasured_.push_back({image.id, image.path, file});
    }

    /// Of several, the one whose path ends most alike. Null when there is none.
    const Original* originalOf(const QString& path) {
        for (const Original& image : std::exchange(unmeasured_, {})) {
            byBytes_[image.file.wasRead() ? image.file.seen.bytes : QFileInfo(image.path).size()].push_back(
                image);
        }
        const auto sameLength = byBytes_.find(QFileInfo(path).size());
        const auto hash = sameLength == byBytes_.end() ? std::nullopt : hashIfReadable(path);
        if (!hash) {
            return nullptr;
        }
        const Original* best = nullptr;
        for (Original& image : sameLength->second) {
            if (image.file.seen.hash == ContentHash{}) {
                image.file.seen.hash = hashIfReadable(image.path).value_or(ContentHash{});
            }
            if (image.file.seen.hash == *hash &&
                (best == nullptr || sharedEnding(image.path, path) > sharedEnding(best->path, path))) {
                best = &image;
            }
        }
        return best;
    }

private:
    std::vector<Original> unmeasured_;
    std::map<qint64, std::vector<Original>> byBytes_;
};

} // namespace

Copies findCopies(const Project& project, const QStringList& paths, const std::stop_token& stop,
                  const OnProgress& onProgress) {
    FileRecords files = readFiles(project);
    FileIdentities identity;
    QSet<QString> used;
    QHash<QString, Namesakes> byName;
    for (const ImageRecord& image : project.images()) {
        used.insert(identity.of(image.path));
        byName[image.name().toString()].add(image, files[image.id]);
    }
    Copies copies;
    Progress progress{.stage = QCoreApplication::translate("Copies", "Looking for copies"),
                      .total = static_cast<int>(paths.size())};
    for (const QString& path : paths) {
        throwIfStopped(stop);
        ++progress.done;
        const auto namesakes = byName.find(path.mid(path.lastIndexOf('/') + 1));
        if (namesakes == byName.end() || used.contains(identity.of(path))) {
            continue;
        }
        onProgress(progress);
        if (const Original* original = namesakes->originalOf(path)) {
            copies.insert(path, *original)->file.missing = !QFileInfo::exists(original->path);
        }
    }
    return copies;
}

} // namespace boxwright
