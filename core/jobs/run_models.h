#pragma once

#include "core/base/model_spec.h"
#include "core/project/run_list.h"

namespace boxwright {

/// The named run or, with none named, the current model. Throws a Failure unless it has weights.
RunRecord runWithModel(const Project& project, RunId run);

/// Of a run's model. It reads no weights, and throws Error.
ModelSpec specOf(const RunFiles& files);

} // namespace boxwright
