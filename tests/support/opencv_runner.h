#pragma once

#include "core/base/batch.h"

#include <string_view>

namespace boxwright::test {

/// The output of an .onnx file, row by row, as OpenCV computes it for a batch of one image. Throws
/// std::bad_alloc, or another std::exception when OpenCV cannot run the file.
std::vector<float> runInOpenCv(std::string_view bytes, const Batch& batch);

} // namespace boxwright::test
