#pragma once

#include "core/engine/files/safetensors.h"
#include "core/engine/model_spec.h"

namespace boxwright {

/// The metadata that makes a safetensors file a Boxwright model.
Metadata describeModel(const ModelSpec& spec);

/// Whether the file claims to be a Boxwright model.
bool isModelFile(const SafetensorsReader& file);

/// Throws Error when the file is no model, is damaged or comes from a newer version.
ModelSpec readModelSpec(const SafetensorsReader& file);

} // namespace boxwright
