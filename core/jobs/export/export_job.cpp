#include "core/jobs/export/export_job.h"

#include "core/imaging/decoder.h"
#include "core/jobs/labelled_set.h"

namespace boxwright {
namespace {

/// A file that cannot be decoded is copied as it is.
std::optional<QByteArray> uprightCopy(const QString& path) {
    try {
        return encodeAsSeen(toPath(path)).transform([](const auto& bytes) {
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
    const LabelledSet set = loadLabelledSet(Project::open(options.project));
    if (set.imageIds.empty()) {
        throw Failure(
            QCoreApplication::translate("Export", "There is nothing to export: no image is marked done."));
    }
    const QString stage = QCoreApplication::translate("Export", "Exporting");
    return {
        writeDataset(set.dataset, {.folder = options.folder,
                                   .format = options.format,
                                   .stop = stop,
                                   .progress = [&](int done, int total) { onProgress({stage, done, total}); },
                                   .upright = uprightCopy}),
        set.unfinished};
}

} // namespace boxwright
