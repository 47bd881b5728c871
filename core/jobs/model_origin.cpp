#include "core/jobs/model_origin.h"

#include "core/engine/files/safetensors_model.h"
#include "core/inference/open_model.h"
#include "core/jobs/job.h"
#include "core/jobs/run_models.h"

namespace boxwright {
namespace {

RunId firstRunWith(const Project& project, WeightsId weights,
                   const std::function<WeightsId(const RunFiles&)>& idOf) {
    const RunList runs(project);
    for (const RunRecord& run : runs.all()) {
        if (weights && idOf(runs.files(run.id)) == weights) {
            return run.id;
        }
    }
    return {};
}

/// No id for an ONNX file, or one that cannot be read.
WeightsId hashOfWeights(const QString& file) {
    return runJob([&] { return hashSafetensorsWeights(toPath(file)); }).value.value_or(WeightsId());
}

} // namespace

void rememberExport(const Project& project, RunId run) {
    attempt([&] {
        Query(project.database(), "INSERT OR IGNORE INTO exported_weights VALUES (?, ?)")
            .run(weightsOf({project.folder(), run}), run);
    });
}

RunId originById(const Project& project, const QString& file) {
    const WeightsId weights = readModelHeader(toPath(file)).weights;
    const auto exported = Query(project.database(), "SELECT run FROM exported_weights WHERE weights = ?")
                              .run(weights)
                              .scalar<RunId>();
    return exported ? exported : firstRunWith(project, weights, weightsOf);
}

RunId originOf(const Project& project, const QString& file) {
    const RunId known = originById(project, file);
    return known ? known : firstRunWith(project, hashOfWeights(file), [](const RunFiles& files) {
        return hashOfWeights(files.model());
    });
}

} // namespace boxwright
