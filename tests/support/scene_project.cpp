#include "tests/support/scene_project.h"

#include "core/formats/coco_results.h"
#include "core/jobs/review/import_predictions_job.h"
#include "core/jobs/sample_job.h"

namespace boxwright::test {

SceneProject::SceneProject(int images) {
    makeSampleProject({.project = folder(), .images = images}, {}, ignoreProgress);
}

void SceneProject::edit(const std::function<void(Changeset&)>& change) const {
    const Project project = open();
    const EditLock lock(project.folder());
    Changeset changes(project, lock);
    change(changes);
    changes.commit();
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
    writeCocoResults(file, set.dataset, detections);
    return boxwright::importPredictions({folder(), file, split}).run.id;
}

} // namespace boxwright::test
