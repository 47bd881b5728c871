#pragma once

#include "core/engine/device.h"
#include "core/inference/segmenter.h"

#include <filesystem>
#include <memory>

namespace boxwright {

/// SAM 2.1 tiny, from the model.safetensors of `transformers`. It reads only what still images need. Throws
/// Error, naming the file.
std::unique_ptr<Segmenter> loadSam(const std::filesystem::path& path, const Device& device);

} // namespace boxwright
