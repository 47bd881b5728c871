#pragma once

#include "core/engine/device.h"
#include "core/inference/predictor.h"
#include "core/project/run_list.h"

namespace boxwright {

/// The named run or, with none named, the current model. Throws a Failure unless it has weights.
RunRecord runWithModel(const Project& project, RunId run);

/// These run no network, and throw Error.
ModelSpec specOf(const QString& modelFile);
ModelSpec specOf(const RunFiles& files);

/// No id when the run has no model that can be read. It is quick enough to ask twice a second.
WeightsId weightsOf(const RunFiles& files);

std::unique_ptr<Predictor> openRun(const RunFiles& files, const Device& device);

/// Makes the run's model detect at these, which count in its own classes.
void saveConfidences(const RunFiles& files, const Confidences& confidences);

/// For a run that did not train here, the options that let another start from its model.
QJsonObject optionsOfModel(const ModelSpec& model);

} // namespace boxwright
