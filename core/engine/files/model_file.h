#pragma once

#include "core/base/model_spec.h"
#include "core/engine/files/safetensors.h"

namespace boxwright {

class Model;

/// The metadata that makes a safetensors file a Boxwright model.
Metadata describeModel(const ModelHeader& header);

/// A hash of the values.
WeightsId weightsIdOf(const NamedTensors& weights);

/// Whether the file claims to be a Boxwright model.
bool isModelFile(const SafetensorsReader& file);

/// Throws Error when the file is no model, is damaged or comes from a newer version.
ModelSpec readModelSpec(const SafetensorsReader& file);
ModelHeader readHeader(const SafetensorsReader& file);
std::pair<ModelHeader, std::shared_ptr<Model>> readModel(const std::filesystem::path& path);

/// Like SafetensorsReader::readInto, but also refuses weights that are all zero or not finite.
void readWeights(SafetensorsReader& file, const NamedTensors& weights);

} // namespace boxwright
