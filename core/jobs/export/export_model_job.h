#pragma once

#include "core/jobs/export/export_comparison.h"
#include "core/jobs/export/onnx_export.h"

namespace boxwright {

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
    /// As in OnnxOptions.
    bool dynamicBatch = false;
    bool nms = false;
    bool int8 = false;
    /// Whether to score and time an ONNX file beside the run's own model.
    bool compares = true;
};

struct ExportModelReport {
    RunId run;
    QString file;
    Size input;
    /// Present when the model was converted to ONNX.
    std::optional<OnnxAgreement> agreement;
    std::optional<ExportComparison> comparison;
    /// Present for 8 bits: see int8Speedup().
    std::optional<double> speedup;
};

/// 8 bits cost some accuracy, so they are offered only from this speed-up on.
inline constexpr double worthwhileSpeedup = 1.1;

QString describe(const ExportModelReport& report);

/// An ONNX file is written only once ONNX Runtime has run it and agreed with the model. A run that was added
/// as an ONNX file is exported as it is.
ExportModelReport exportModel(const ExportModelOptions& options, const std::stop_token& stop,
                              const OnProgress& onProgress);

} // namespace boxwright
