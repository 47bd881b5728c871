#pragma once

#include "core/base/model_spec.h"
#include "core/engine/files/safetensors.h"

namespace boxwright {

/// The metadata that makes a safetensors file a Boxwright model.
Metadata describeModel(const ModelSpec& spec);

/// Whether the file claims to be a Boxwright model.
bool isModelFile(const SafetensorsReader& file);

/// Throws Error when the file is no model, is damaged or comes from a newer version.
ModelSpec readModelSpec(const SafetensorsReader& file);

/// Like SafetensorsReader::readInto, but also refuses weights that are all zero or not finite.
void readWeights(SafetensorsReader& file, const NamedTensors& weights);

} // namespace boxwright
