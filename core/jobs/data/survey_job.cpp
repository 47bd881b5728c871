#include "core/jobs/data/survey_job.h"

#include "core/base/chunks.h"
#include "core/imaging/fingerprinting.h"
#include "core/jobs/data/parallel.h"
#include "core/jobs/data/picture_matching.h"

#include <QTimeZone>

#include <ranges>

namespace boxwright {
namespace {

QString stage() {
    return QCoreApplication::translate("Survey", "Reading image files");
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
    forEachInParallel(
        static_cast<int>(paths.size()), stop,
        [&](int index) { prints[index] = runJob([&] { return fingerprintOf(toPath(paths[index])); }).value; },
        [&](int index) { onProgress({stage(), index, static_cast<int>(paths.size())}); });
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
        for (const auto& [image, print] :
             std::views::zip(part, fingerprintAll(paths, stop, [](const Progress&) {}))) {
            const FileRecord& before = known[image->id];
            if (print) {
                read[image->id] = {*print, before.wasRead() ? before.labelledHash : print->hash};
            }
        }
        store(project, read);
        changed = changed || !read.empty();
    }
    return matchPictures(project, pictureFilesOf(images, readFiles(project)), stop, onProgress) || changed;
}

void surveyLabelledFiles(const Project& project, const std::stop_token& stop, const OnProgress& onProgress) {
    std::vector<ImageRecord> images = project.images();
    // An image that is in progress again may have been trained on.
    std::erase_if(images, [](const ImageRecord& image) {
        return image.state == ImageState::Unlabelled || !image.split;
    });
    surveyFiles(project, images, stop, onProgress);
}

} // namespace boxwright
