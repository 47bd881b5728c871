#include "core/jobs/review/import_predictions_job.h"

#include "core/formats/coco/coco_results.h"
#include "core/metrics/coco_scores.h"
#include "core/project/run_store.h"

#include <QDir>
#include <QTemporaryDir>

#include <ranges>

namespace boxwright {
namespace {

struct ImportPredictions {
    Q_DECLARE_TR_FUNCTIONS(ImportPredictions)
};

void scaleScores(CocoResults& results, const QString& file) {
    double min = 0;
    double max = 1;
    for (const Detection& detection : results.detections | std::views::join) {
        min = std::min(min, detection.score);
        max = std::max(max, detection.score);
    }
    if (min == 0 && max == 1) {
        return;
    }
    for (Detection& detection : results.detections | std::views::join) {
        // Halving first keeps the differences finite.
        detection.score = (detection.score / 2 - min / 2) / (max / 2 - min / 2);
    }
    results.problems.push_back({file, 0,
                                ImportPredictions::tr("Scores from %1 to %2 were scaled to lie from 0 to 1.")
                                    .arg(QString::number(min), QString::number(max))});
}

/// Removes what a killed import has left. No import that is still running is as old as that.
void sweepStaging(const QString& cache) {
    for (const QFileInfo& folder : QDir(cache).entryInfoList({"import-*"}, QDir::Dirs | QDir::NoSymLinks)) {
        if (folder.lastModified().addDays(1) < QDateTime::currentDateTimeUtc()) {
            QDir(folder.filePath()).removeRecursively();
        }
    }
}

/// Adding a run takes the project's write lock, for which edits wait. So the store is filled elsewhere first,
/// and only renamed under the lock. The run is listed only once its predictions are there.
void addRun(const Project& project, RunRecord& run, const Predictions& predictions) {
    const QString cache = project.folder() + "/cache";
    QDir().mkpath(cache);
    sweepStaging(cache);
    const QTemporaryDir staging(cache + "/import-XXXXXX");
    if (!staging.isValid()) {
        throw Unwritable(cache, staging.errorString());
    }
    RunFiles staged(project.folder(), {});
    staged.folder = staging.path();
    RunStore::openOrCreate(staged).addImported(predictions);
    const RunLock lock = RunList(project).add(run, [&](const RunFiles& files) {
        // The log is still there only if closing the store could not write it into the file.
        for (const char* end : {"", "-wal"}) {
            if (QFile file(staged.database() + end); file.exists() && !file.rename(files.database() + end)) {
                throw Unwritable(files.database(), file.errorString());
            }
        }
    });
}

} // namespace

ImportedPredictions importPredictions(const ImportPredictionsOptions& options) {
    const Project project = Project::open(options.project);
    const LabelledSet set = imagesOfSplit(project, options.split);
    CocoResults results = readCocoResults(options.file, datasetOf(set));
    scaleScores(results, options.file);

    ImportedPredictions imported{.images = set.imageCount(), .problems = results.problems};
    Predictions predictions;
    for (int position = 0; position < set.imageCount(); ++position) {
        predictions[set.images[position].id] = results.detections[position];
        imported.boxes += static_cast<int>(results.detections[position].size());
    }
    RunRecord& run = imported.run;
    run.revision = set.revision;
    run.model = options.name.isEmpty() ? QFileInfo(options.file).completeBaseName() : options.name;
    run.options = {{"split", QString::fromUtf8(splitName(options.split))}};
    run.kind = RunKind::Imported;
    run.classes = set.classIds();
    run.status = RunStatus::Finished;
    if (options.split == Split::Val) {
        const CocoScores scores =
            scoreCoco(imagesToScore(set, std::move(results.detections)), set.classCount(), defaultCap(set));
        if (scores.map() >= 0) {
            run.map = scores.map();
            run.map50 = scores.map50();
        }
    }
    addRun(project, run, predictions);
    return imported;
}

QString describe(const ImportedPredictions& imported) {
    return ImportPredictions::tr("Run %1 holds the predictions of %2: %3.")
        .arg(QString::number(imported.run.id.value), imported.run.model,
             imagesAndBoxes(imported.images, imported.boxes));
}

} // namespace boxwright
