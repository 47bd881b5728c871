#include "core/jobs/segment/click_job.h"

#include "core/imaging/decoder.h"
#include "core/imaging/fingerprinting.h"
#include "core/jobs/prediction.h"
#include "core/jobs/project_levels.h"
#include "core/jobs/segment/segmenter_file.h"
#include "core/jobs/segment/teamwork_job.h"
#include "core/project/file_table.h"
#include "core/project/splitting.h"

#include <QCoreApplication>
#include <QDir>

#include <cmath>
#include <ranges>

namespace boxwright {

namespace {

/// Whether the file, or one with the same bytes, is a val or a test image.
bool isScored(const Project& project, const QString& path) {
    const ContentHash hash = hashOf(toPath(path));
    const FileRecords files = readFiles(project);
    const Catalogue catalogue = Catalogue::read(project);
    const Splits splits(catalogue);
    return std::ranges::any_of(std::views::iota(0, catalogue.count()), [&](int position) {
        const ImageRecord& image = catalogue.images[position];
        const auto file = files.find(image.id);
        return splits.of(position).value_or(Split::Train) != Split::Train &&
               (file == files.end() ? QFileInfo(image.path) == QFileInfo(path)
                                    : file->second.seen.hash == hash);
    });
}

std::vector<Hint> hintsIn(const Project& project, const RunRecord& run, const ClickOptions& options,
                          const std::stop_token& stop) {
    const std::unique_ptr<Predictor> model =
        openRun({project.folder(), run.id}, selectDevice(options.device.toStdString()));
    NmsOptions nms = model->spec().nms;
    nms.confidence = faintestToTighten;
    const Prediction found =
        predict(*model, prepareImages(std::array{ImageFile{options.image}}, model->spec()), nms, stop)
            .front();
    const std::vector<ClassId> classes = idsOf(project.classes());
    return hintsOf(
        ClassMapping::fromModel(project, run, classes).apply(found.value_or(std::vector<Detection>())),
        classes);
}

} // namespace

std::vector<ClickedBox> boxesForClicks(const ClickOptions& options, const std::stop_token& stop,
                                       const OnProgress& onProgress) {
    const Project project = Project::openToRead(options.project);
    const Size size = readImageSize(toPath(options.image));
    for (const auto& [x, y] : options.points) {
        if (std::isnan(x + y) || x < 0 || x > size.width || y < 0 || y > size.height) {
            throw Failure(
                QCoreApplication::translate("Segmenting", "The point %1 is outside %2, which is %3 pixels.")
                    .arg(QString("%1,%2").arg(x).arg(y), QDir::toNativeSeparators(options.image),
                         QString("%1×%2").arg(size.width).arg(size.height)));
        }
    }
    const Segmenting segmenting(fetchSegmenterFile(stop, onProgress), options.device);
    const SharedStyle style = learnStyle(project, segmenting, stop, onProgress);

    std::optional<Teamwork> teamwork;
    std::vector<Hint> hints;
    if (const RunId run = RunList(project).current(); run && !isScored(project, options.image)) {
        teamwork = measureTeamwork(project, run, segmenting, style, 0, options.device, stop, onProgress);
        hints = hintsIn(project, runWithModel(project, run), options, stop);
    }

    const std::vector<ClassRecord> classes = project.classes();
    const Outliner outliner = segmenting.outlinerOf({options.image, size, levelsOf(project).rule()}, stop);
    std::vector<ClickedBox> boxes;
    for (const Point point : options.points) {
        throwIfStopped(stop);
        Readings readings = readClick(outliner, *style, point, 0);
        if (teamwork) {
            addHint(readings, outliner, *teamwork, hints, point);
        }
        ClickedBox& made = boxes.emplace_back();
        if (const std::optional<Reading> reading = readings.at(0)) {
            const auto named = std::ranges::find(classes, reading->classId, &ClassRecord::id);
            made = {reading->box, named == classes.end() ? QString() : named->name};
        }
    }
    return boxes;
}

} // namespace boxwright
