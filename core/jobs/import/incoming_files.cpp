#include "core/jobs/import/incoming_files.h"

#include "core/jobs/data/picture_matching.h"
#include "core/jobs/data/survey_job.h"

#include <QSet>

#include <ranges>

namespace boxwright {

QHash<QString, Fingerprint> surveyIncomingFiles(const Project& project, const ImportSources& sources,
                                                const std::vector<OtherProject>& others,
                                                const std::stop_token& stop, const OnProgress& onProgress) {
    const std::vector<ImageRecord> known = project.images();
    QSet<QString> knownPaths;
    for (const ImageRecord& image : known) {
        knownPaths.insert(image.path);
    }
    QStringList paths;
    bool choosesSplits = !others.empty();
    for (const ReadResult& source : sources.datasets) {
        for (const DatasetImage& image : source.dataset.images) {
            choosesSplits = choosesSplits || (image.isDone() && !image.split && !sources.options.split);
            if (!knownPaths.contains(image.path) && !sources.copies.contains(image.path)) {
                paths << image.path;
            }
        }
    }

    QHash<QString, Fingerprint> prints;
    std::vector<PictureFile> incoming;
    for (const auto& [path, print] : std::views::zip(paths, fingerprintAll(paths, stop, onProgress))) {
        if (print) {
            prints.insert(path, *print);
            incoming.push_back({path, *print});
        }
    }
    if (choosesSplits) {
        surveyFiles(project, known, stop, onProgress);
        for (const OtherProject& other : others) {
            incoming.append_range(pictureFilesOf(other.images, other.files));
        }
        matchPictures(project, incoming, stop, onProgress);
    }
    return prints;
}

} // namespace boxwright
