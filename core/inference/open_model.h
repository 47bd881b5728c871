#pragma once

#include "core/engine/device.h"
#include "core/inference/predictor.h"

#include <filesystem>
#include <memory>

namespace boxwright {

// These take any model file: ONNX if its name ends in .onnx, and else Boxwright's safetensors. They throw an
// Error that names the file.

bool isOnnxName(const std::filesystem::path& path);

/// The model uses as many cores as the calling thread may; see useOneCore(). An ONNX model runs on the CPU,
/// whatever the device.
std::unique_ptr<Predictor> openModel(const std::filesystem::path& path, const Device& device);

/// Runs no network.
ModelHeader readModelHeader(const std::filesystem::path& path);

/// Writes, in one step, a file of the same format that needs no other file and has a WeightsId. It detects at
/// `confidences`, if they are given. `to` may be `from`.
void copyModel(const std::filesystem::path& from, const std::filesystem::path& to,
               const std::optional<Confidences>& confidences = {});

} // namespace boxwright
