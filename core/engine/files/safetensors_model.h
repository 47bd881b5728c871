#pragma once

#include "core/base/model_spec.h"

#include <filesystem>

namespace boxwright {

/// Reads no weights and does not start LibTorch. Throws Error, naming the file.
ModelHeader readSafetensorsHeader(const std::filesystem::path& path);

/// Writes, in one step, a model file with the weights of `from` that detects at these thresholds. `to` may
/// be `from`. A checkpoint's training state is left out.
void rewriteSafetensors(const std::filesystem::path& from, const std::filesystem::path& to,
                        const Confidences& confidences);

/// The id that the weights would get if they were saved today. It reads them all.
WeightsId hashSafetensorsWeights(const std::filesystem::path& path);

} // namespace boxwright
