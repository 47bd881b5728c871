#pragma once

#include "core/engine/device.h"
#include "core/inference/predictor.h"

#include <filesystem>
#include <memory>

namespace boxwright {

/// Like openModel(), for a job of about so many images. One of our own networks is converted for ONNX Runtime
/// where that is faster, and then has no introspection. Its boxes are the same to within rounding.
std::unique_ptr<Predictor> openFastest(const std::filesystem::path& path, const Device& device,
                                       std::int64_t images);

} // namespace boxwright
