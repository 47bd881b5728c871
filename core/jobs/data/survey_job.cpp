#include "core/jobs/data/survey_job.h"

#include "core/base/chunks.h"
#include "core/imaging/fingerprinting.h"
#include "core/project/run_store.h"

#include <QThread>
#include <QTimeZone>

#include <atomic>
#include <future>
#include <ranges>

namespace boxwright {
namespace {

QString stage() {
    return QCoreApplication::translate("Survey", "Reading image files");
}

void forgetPredictions(const Project& project, const std::vector<ImageId>& images) {
    const RunList runs(project);
    for (const RunRecord& run : runs.all()) {
        if (!images.empty() && runs.hasModel(run.id)) {
            RunStore store = RunStore::open(runs.files(run.id));
            for (const ImageId image : images) {
                store.forget(image);
            }
        }
    }
}

void store(const Project& project, const FileRecords& files) {
    Transaction transaction(project.database());
    writeFiles(project, files);
    transaction.commit();
}

} // namespace

std::vector<std::optional<Fingerprint>> fingerprintAll(const QStringList& paths, const std::stop_token& stop,
                                                       const OnProgress& onProgress) {
    std::vector<std::optional<Fingerprint>> prints(paths.size());
    std::atomic<int> next = 0;
    const auto work = [&](bool reports) {
        for (int index = next++; index < paths.size() && !stop.stop_requested(); index = next++) {
            prints[index] = runJob([&] { return fingerprintOf(toPath(paths[index])); }).value;
            if (reports) {
                onProgress({stage(), index, static_cast<int>(paths.size())});
            }
        }
    };
    std::vector<std::future<void>> helpers;
    // Each thread holds a decoded image.
    for (int thread = 1; thread < std::min(8, QThread::idealThreadCount()); ++thread) {
        helpers.push_back(std::async(std::launch::async, work, false));
    }
    work(true);
    helpers.clear();
    throwIfStopped(stop);
    return prints;
}

bool isUpToDate(const FileRecord& record, const QFileInfo& file) {
    return record.wasRead() && file.size() == record.seen.bytes &&
           file.lastModified(QTimeZone::UTC).toMSecsSinceEpoch() == record.seen.modified;
}

bool surveyFiles(const Project& project, const std::vector<ImageRecord>& images, const std::stop_token& stop,
                 const OnProgress& onProgress) {
    FileRecords known = readFiles(project);
    FileRecords cameOrWent;
    std::vector<const ImageRecord*> unread;
    for (const ImageRecord& image : images) {
        throwIfStopped(stop);
        const QFileInfo info(image.path);
        FileRecord& file = known[image.id];
        if (info.isFile() && !isUpToDate(file, info)) {
            unread.push_back(&image);
        } else if (std::exchange(file.missing, !info.isFile()) != file.missing) {
            cameOrWent[image.id] = file;
        }
    }
    // Short transactions keep edits from waiting.
    constexpr int atOnce = 256;
    for (const auto& part : chunks(cameOrWent, atOnce)) {
        store(project, FileRecords(std::from_range, part));
    }
    bool changed = !cameOrWent.empty();

    for (int done = 0; const auto& part : chunks(unread, atOnce)) {
        onProgress({stage(), done, static_cast<int>(unread.size())});
        done += atOnce;
        QStringList paths;
        std::ranges::transform(part, std::back_inserter(paths), &ImageRecord::path);
        FileRecords read;
        std::vector<ImageId> rewritten;
        for (const auto& [image, print] :
             std::views::zip(part, fingerprintAll(paths, stop, [](const Progress&) {}))) {
            const FileRecord& before = known[image->id];
            if (print) {
                read[image->id] = {*print, before.wasRead() ? before.labelledHash : print->hash};
            }
            if (print && before.wasRead() && print->hash != before.seen.hash) {
                rewritten.push_back(image->id);
            }
        }
        forgetPredictions(project, rewritten);
        store(project, read);
        changed = changed || !read.empty();
    }
    return changed;
}

} // namespace boxwright
