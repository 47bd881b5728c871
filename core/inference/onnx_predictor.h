#pragma once

#include "core/base/error.h"
#include "core/inference/onnx_session.h"
#include "core/inference/output_layout.h"
#include "core/inference/predictor.h"
#include "core/onnx/onnx_file.h"

namespace boxwright {

/// A detector from an .onnx file, run by ONNX Runtime on the CPU.
class OnnxPredictor final : public Predictor {
public:
    /// Runs the model once, to learn its layout. Throws Error, which names the file. `header` replaces what
    /// the file says of itself.
    OnnxPredictor(OnnxFile& file, int threads, std::optional<ModelHeader> header = {});

    [[nodiscard]] const ModelHeader& header() const override { return header_; }
    [[nodiscard]] std::vector<std::vector<Detection>> propose(const Batch& batch, double confidence,
                                                              int most) const override;

private:
    /// A model with a fixed batch of several gets the image that many times.
    [[nodiscard]] OnnxSession::Output run(std::span<const std::uint8_t> image, Size size) const;
    [[nodiscard]] std::vector<Detection> decode(const OnnxSession::Output& output, double confidence) const;

    ModelHeader header_;
    Error layoutError_;
    std::int64_t fixedBatch_;
    int threads_;
    OnnxSession session_;
    Decoding decoding_;
};

} // namespace boxwright
