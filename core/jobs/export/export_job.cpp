#include "core/jobs/export/export_job.h"

#include "core/imaging/decoder.h"
#include "core/jobs/labelled_set.h"
#include "core/jobs/project_levels.h"

namespace boxwright {
namespace {

/// A file that cannot be decoded is copied as it is.
std::optional<QByteArray> copyAsSeen(const LevelRule& levels, const QString& path) {
    try {
        return encodeAsSeen(toPath(path), levels).transform([](const auto& bytes) {
            return QByteArrayView(bytes).toByteArray();
        });
    } catch (const Error& error) {
        if (error.code() == ErrorCode::OutOfMemory) {
            throw;
        }
        return std::nullopt;
    }
}

} // namespace

QString describe(const ExportReport& report) {
    QString text = QCoreApplication::translate("Export", "Exported %1.")
                       .arg(imagesAndBoxes(report.images, report.boxes));
    if (report.unfinished > 0) {
        text += ' ' + QCoreApplication::translate("Export", "Left out %Ln image(s) not marked done.", nullptr,
                                                  report.unfinished);
    }
    return text;
}

ExportReport exportLabels(const ExportOptions& options, const std::stop_token& stop,
                          const OnProgress& onProgress) {
    const Project project = Project::openToRead(options.project);
    const LabelledSet set = loadLabelledSet(project);
    if (set.images.empty()) {
        throw Failure(
            QCoreApplication::translate("Export", "There is nothing to export: no image is marked done."));
    }
    const QString stage = QCoreApplication::translate("Export", "Exporting");
    const LevelRule levels = levelsOf(project).rule();
    return {writeDataset(datasetOf(set),
                         {.folder = options.folder,
                          .format = options.format,
                          .stop = stop,
                          .progress = [&](int done, int total) { onProgress({stage, done, total}); },
                          .upright = std::bind_front(copyAsSeen, levels)}),
            set.unfinished};
}

} // namespace boxwright
