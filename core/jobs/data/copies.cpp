#include "core/jobs/data/copies.h"

#include "core/formats/common/file_search.h"
#include "core/imaging/fingerprinting.h"
#include "core/jobs/data/survey_job.h"
#include "core/jobs/files.h"

#include <QSet>

#include <span>

namespace boxwright {
namespace {

std::optional<ContentHash> hashIfReadable(const QString& path) {
    return runJob([&] { return hashOf(toPath(path)); }).value;
}

/// The project's images of one file name.
class Namesakes {
public:
    void add(const ImageRecord& image, const FileRecord& file) {
        unmeasured_.push_back({image.id, image.path, file});
    }

    /// Those that have this file's content.
    std::span<const Original> withContentOf(const QString& path) {
        for (Original& image : std::exchange(unmeasured_, {})) {
            const QFileInfo info(image.path);
            image.file.missing = !info.isFile();
            if (!image.file.missing && !isUpToDate(image.file, info)) {
                image.file = {.seen = {.bytes = info.size()}};
            }
            byBytes_[image.file.seen.bytes].push_back(image);
        }
        const auto sameLength = byBytes_.find(QFileInfo(path).size());
        if (sameLength == byBytes_.end()) {
            return {};
        }
        for (const Original& image : std::exchange(sameLength->second, {})) {
            if (const auto hash = image.file.wasRead() ? image.file.seen.hash : hashIfReadable(image.path)) {
                byHash_[*hash].push_back(image);
            }
        }
        const auto hash = hashIfReadable(path);
        return hash ? byHash_[*hash] : std::span<const Original>();
    }

private:
    std::vector<Original> unmeasured_;
    /// Those whose content has yet to be needed.
    std::map<qint64, std::vector<Original>> byBytes_;
    std::map<ContentHash, std::vector<Original>> byHash_;
};

/// The one whose path ends most like this one. Null in doubt, since labels must not go to the wrong image.
const Original* likeliest(std::span<const Original> images, const QString& path) {
    const Original* best = nullptr;
    int bestLikeness = 0;
    for (const Original& image : images) {
        if (const int likeness = sharedEnding(image.path, path); likeness >= bestLikeness) {
            best = likeness > bestLikeness ? &image : nullptr;
            bestLikeness = likeness;
        }
    }
    return best;
}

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
        if (const Original* original = likeliest(namesakes->withContentOf(path), path)) {
            copies.insert(path, *original);
        }
    }
    return copies;
}

} // namespace boxwright
