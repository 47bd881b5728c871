#pragma once

#include "core/base/model_spec.h"
#include "core/jobs/job.h"

namespace boxwright {

/// Checking a larger input takes more memory than most machines have.
inline constexpr int maxOnnxSide = 8192;

bool isOnnxName(const QString& file);

struct ExportModelOptions {
    QString project;
    /// Its extension, .onnx or .safetensors, decides the format. Only a model that Boxwright wrote is
    /// replaced.
    QString file;
    /// The current model by default.
    RunId run;
    /// The longer side of an ONNX file's input. By default the model's own or, if it works in tiles, that of
    /// its full images.
    std::optional<int> size;
    /// Its width and height, in place of `size`.
    std::optional<Size> shape;
};

/// The greatest gaps between an ONNX file's output and the model's own.
struct OnnxAgreement {
    /// In input pixels.
    double box = 0;
    double score = 0;
};

struct ExportModelReport {
    RunId run;
    QString file;
    Size input;
    /// Present for ONNX.
    std::optional<OnnxAgreement> agreement;
};

QString describe(const ExportModelReport& report);

/// An ONNX file is written only once OpenCV has run it and agreed with the model.
ExportModelReport exportModel(const ExportModelOptions& options, const std::stop_token& stop,
                              const OnProgress& onProgress);

/// Compares two outputs of [1, 4 + classes, boxes]. None unless they agree to within rounding.
std::optional<OnnxAgreement> agreementOf(std::span<const float> own, std::span<const float> exported,
                                         int classCount);

} // namespace boxwright
