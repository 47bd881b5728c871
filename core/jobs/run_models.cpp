#include "core/jobs/run_models.h"

#include "core/inference/open_model.h"
#include "core/jobs/files.h"
#include "core/jobs/job.h"

#include <mutex>

namespace boxwright {

namespace {

/// The header of an ONNX file lies behind its weights, so it is read once for each state of the file.
class OnnxHeaders {
public:
    ModelHeader of(const QString& file) {
        const std::optional<std::int64_t> stamp = fileStampOf(file);
        const std::scoped_lock lock(mutex_);
        const auto known = headers_.find(file);
        if (known != headers_.end() && known->second.first == stamp) {
            return known->second.second;
        }
        return headers_.insert_or_assign(file, std::pair(stamp, readModelHeader(toPath(file))))
            .first->second.second;
    }

    void forget(const QString& file) {
        const std::scoped_lock lock(mutex_);
        headers_.erase(file);
    }

private:
    std::mutex mutex_;
    std::map<QString, std::pair<std::optional<std::int64_t>, ModelHeader>> headers_;
};

OnnxHeaders onnxHeaders;

ModelHeader headerOf(const QString& file) {
    return isOnnxName(toPath(file)) ? onnxHeaders.of(file) : readModelHeader(toPath(file));
}

} // namespace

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
    return headerOf(modelFile).spec;
}

ModelSpec specOf(const RunFiles& files) {
    return specOf(files.model());
}

WeightsId weightsOf(const RunFiles& files) {
    return runJob([&] { return headerOf(files.model()).weights; }).value.value_or(WeightsId());
}

std::unique_ptr<Predictor> openRun(const RunFiles& files, const Device& device) {
    return openModel(toPath(files.model()), device);
}

void saveConfidences(const RunFiles& files, const Confidences& confidences) {
    copyModel(toPath(files.model()), toPath(files.model()), confidences);
    onnxHeaders.forget(files.model());
}

QJsonObject optionsOfModel(const ModelSpec& model) {
    QJsonObject settings;
    for (const auto& [name, value] : model.settings) {
        settings[QString::fromStdString(name)] = value;
    }
    return {{"model", QString::fromStdString(model.family)}, {"settings", settings}};
}

} // namespace boxwright
