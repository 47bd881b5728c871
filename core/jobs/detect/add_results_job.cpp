#include "core/jobs/detect/add_results_job.h"

#include "core/jobs/detect/picture_reader.h"
#include "core/jobs/import/add_model_job.h"

#include <QDir>

namespace boxwright {
namespace {

/// The project's name for each of the model's classes, or an empty one.
QStringList targetsOf(const Project& project, const ModelSpec& model, RunId run) {
    // The results of an added run have the project's names already.
    if (run && RunList(project).get(run).trainedHere()) {
        return namesInProject(project, RunList(project).get(run));
    }
    QStringList names;
    const ClassRenames byName = defaultClassNames(model, project.classes());
    for (const std::string& name : model.classNames) {
        names << byName.value(QString::fromStdString(name));
    }
    return names;
}

} // namespace

ImportReport addResults(const EditLock& lock, const std::vector<FrameResult>& results, const ModelSpec& model,
                        RunId run, const std::stop_token& stop, const OnProgress& onProgress) {
    const Project project = Project::open(lock.projectFolder());
    const QStringList names = targetsOf(project, model, run);
    std::vector<DatasetClass> classes;
    // Each folder is a source of its own, so that the project does not take their common parent for one.
    std::map<QString, std::vector<DatasetImage>> imagesByFolder;
    std::map<QString, FrameFolder> frameFolders;
    PictureReader pictures;
    QStringList paths;
    int leftOut = 0;
    Progress progress{.stage = QCoreApplication::translate("AddResults", "Adding results"),
                      .total = static_cast<int>(results.size())};
    for (const FrameResult& result : results) {
        throwIfStopped(stop);
        ++progress.done;
        onProgress(progress);
        if (!result.prediction) {
            continue;
        }
        DatasetImage image{.path = QDir::cleanPath(QFileInfo(result.file).absoluteFilePath()),
                           .size = result.size};
        if (result.frame) {
            image = frameFolders.try_emplace(result.file, result.file, project.folder())
                        .first->second.add(result.frame->number, pictures.readFrame(result, stop));
        }
        for (const auto& [box, classIndex, score] : *result.prediction) {
            const DatasetClass named{names.value(classIndex)};
            if (named.name.isEmpty()) {
                ++leftOut;
                continue;
            }
            if (!std::ranges::contains(classes, named)) {
                classes.push_back(named);
            }
            const auto index = static_cast<int>(std::ranges::find(classes, named) - classes.begin());
            image.objects.push_back({{rescaled(box, result.size, image.size), index}, {}, score});
        }
        paths << image.path;
        imagesByFolder[QFileInfo(image.path).path()].push_back(std::move(image));
    }

    ImportSources sources{
        .options = {.project = project.folder(), .asSuggestions = StoredSuggestion::Origin::Detected},
        .copies = findCopies(project, paths, stop, onProgress)};
    for (auto& [folder, images] : imagesByFolder) {
        sources.datasets.emplace_back().dataset = {classes, std::move(images)};
    }
    ImportReport report = importInto(lock, std::move(sources), stop, onProgress);
    if (leftOut > 0) {
        report.problems.push_back(
            {.message = QCoreApplication::translate(
                 "AddResults", "Left out %Ln box(es) of classes that the project does not have.", nullptr,
                 leftOut)});
    }
    return report;
}

} // namespace boxwright
