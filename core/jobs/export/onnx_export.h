#pragma once

#include "core/base/model_spec.h"
#include "core/jobs/job.h"
#include "core/jobs/prediction.h"

#include <span>

namespace boxwright {

/// How an ONNX file is made for deployment.
struct OnnxOptions {
    Size input;
    bool dynamicBatch = false;
    /// Puts NMS, at the model's thresholds, inside the graph.
    bool nms = false;
    /// 8-bit weights and activations.
    bool int8 = false;
};

/// The greatest gaps between an ONNX graph's output and the model's own, before any NMS or quantization.
struct OnnxAgreement {
    /// In input pixels.
    double box = 0;
    double score = 0;
};

struct OnnxExport {
    std::string bytes;
    OnnxAgreement agreement;
};

/// Converts one of our model files, and throws a Failure unless ONNX Runtime then agrees with it. 8 bits are
/// calibrated on `images`.
OnnxExport convertToOnnx(const QString& weights, const OnnxOptions& options,
                         std::span<const ImageFile> images, const std::stop_token& stop,
                         const OnProgress& onProgress);

/// How many times as fast the model's network is with 8 bits on this machine.
double int8Speedup(const QString& weights, Size input, const std::stop_token& stop);

/// Compares two outputs of [1, 4 + classes, boxes]. None unless they agree to within rounding.
std::optional<OnnxAgreement> agreementOf(std::span<const float> own, std::span<const float> exported,
                                         int classCount);

} // namespace boxwright
