#pragma once

#include "core/base/error.h"
#include "core/base/model_spec.h"
#include "core/onnx/onnx_file.h"

namespace boxwright {

/// Larger inputs take more memory than most machines have.
inline constexpr int maxOnnxSide = 8192;

/// The keys that Ultralytics reads, whose values are Python literals, and our thresholds and levels.
std::map<std::string, std::string> metadataOfExport(const ModelHeader& header, Size input, bool hasNms);

/// Only the keys for the thresholds.
std::map<std::string, std::string> metadataOfThresholds(const ModelSpec& model);

/// Our exports, and a project's copy of any model, hold their WeightsId under this key.
inline constexpr const char* weightsIdKey = "weights_id";

/// From the file's ports and metadata, without running it. Throws Error when they are not a detector's.
ModelHeader headerOf(const OnnxFile& file);

/// Whether the metadata says that the boxes are already chosen.
bool saysEndToEnd(const OnnxFile& file);

/// Refuses the file, and gives its inputs and outputs.
Error layoutError(const OnnxFile& file);

} // namespace boxwright
