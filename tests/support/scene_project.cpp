#include "tests/support/scene_project.h"

#include "core/formats/coco/coco_results.h"
#include "core/jobs/import/sample_job.h"
#include "core/jobs/review/import_predictions_job.h"

namespace boxwright::test {

ImportReport importPath(const QString& project, ImportOptions options, const std::stop_token& stop) {
    const EditLock lock(
        (Project::exists(project) ? Project::open(project) : Project::create(project)).folder());
    options.project = lock.projectFolder();
    return importInto(lock, readForImport(options, {}, ignoreProgress), stop, ignoreProgress);
}

Revision editProject(const QString& project, const std::function<void(Changeset&)>& change) {
    const Project opened = Project::open(project);
    const EditLock lock(opened.folder());
    Changeset changes(opened, lock);
    change(changes);
    return changes.commit();
}

SceneProject::SceneProject(int images) {
    makeSampleProject({.project = folder(), .images = images}, {}, ignoreProgress);
}

TrainOptions SceneProject::quickOptions(double epochs) const {
    return {.project = folder(),
            .pretrained = "none",
            .size = 96,
            .budget = Budget{Budget::Unit::Epochs, epochs},
            .batch = 3,
            .device = "cpu"};
}

RunId SceneProject::importPredictions(Split split,
                                      const std::function<void(std::vector<ScoredImage>&)>& alter) const {
    const LabelledSet set = imagesOfSplit(open(), split);
    std::vector<ScoredImage> images = imagesToScore(set);
    for (ScoredImage& image : images) {
        for (const Object& object : image.objects) {
            image.detections.push_back({object.box, object.classIndex, 0.9});
        }
    }
    if (alter) {
        alter(images);
    }
    std::vector<std::vector<Detection>> detections;
    std::ranges::transform(images, std::back_inserter(detections), &ScoredImage::detections);
    const QString file = scratch.path("predictions.json");
    writeCocoResults(file, datasetOf(set), detections);
    return boxwright::importPredictions({folder(), file, split}).run.id;
}

} // namespace boxwright::test
