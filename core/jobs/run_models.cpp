#include "core/jobs/run_models.h"

#include "core/inference/open_model.h"
#include "core/jobs/job.h"

namespace boxwright {

RunRecord runWithModel(const Project& project, RunId run) {
    const RunList runs(project);
    const RunId id = run ? run : runs.current();
    if (!id) {
        throw Failure(
            QCoreApplication::translate("Runs", "This project has no trained model yet. Train one first."));
    }
    RunRecord record = runs.get(id);
    if (record.isImported()) {
        throw Failure(QCoreApplication::translate("Runs", "Run %1 holds imported predictions, and no model.")
                          .arg(id.value));
    }
    if (!runs.hasModel(id)) {
        throw Failure(QCoreApplication::translate("Runs", "Run %1 has no model: %2 does not exist.")
                          .arg(QString::number(id.value), runs.files(id).model()));
    }
    return record;
}

ModelSpec specOf(const QString& modelFile) {
    return readModelHeader(toPath(modelFile)).spec;
}

ModelSpec specOf(const RunFiles& files) {
    return specOf(files.model());
}

WeightsId weightsOf(const RunFiles& files) {
    return runJob([&] { return readModelHeader(toPath(files.model())).weights; }).value.value_or(WeightsId());
}

std::unique_ptr<Predictor> openRun(const RunFiles& files, const Device& device) {
    return openModel(toPath(files.model()), device);
}

void saveConfidences(const RunFiles& files, const Confidences& confidences) {
    copyModel(toPath(files.model()), toPath(files.model()), confidences);
}

QJsonObject optionsOfModel(const ModelSpec& model) {
    QJsonObject settings;
    for (const auto& [name, value] : model.settings) {
        settings[QString::fromStdString(name)] = value;
    }
    return {{"model", QString::fromStdString(model.family)}, {"settings", settings}};
}

} // namespace boxwright
