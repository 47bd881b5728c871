#pragma once

#include "core/base/model_spec.h"
#include "core/engine/nn/model.h"

#include <filesystem>

namespace boxwright {

/// Fills a new model from a file. From a Boxwright model of its family it takes every layer that has its
/// shape, and matches classes by name, or else starts them all from `anyObjectClass`. From any other file it
/// takes a ResNet-18 backbone. Throws Error.
void loadPretrained(Model& model, const ModelSpec& spec, const std::filesystem::path& path);

} // namespace boxwright
