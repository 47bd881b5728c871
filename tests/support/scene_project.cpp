#include "tests/support/scene_project.h"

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

} // namespace boxwright::test
