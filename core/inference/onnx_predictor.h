#pragma once

#include "core/base/error.h"
#include "core/inference/onnx_session.h"
#include "core/inference/output_layout.h"
#include "core/inference/predictor.h"
#include "core/onnx/onnx_file.h"

#include <mutex>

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

    [[nodiscard]] std::vector<std::vector<Detection>> proposeAll(std::span<const Batch> batches,
                                                                 double confidence, int most) const override;

private:
    /// One image on each core is faster than all cores on one image, by half again on two cores.
    [[nodiscard]] const OnnxSession& oneCoreSession() const;
    /// A model with a fixed batch of several gets the image that many times.
    [[nodiscard]] OnnxSession::Output run(const OnnxSession& session, std::span<const std::uint8_t> image,
                                          Size size) const;
    [[nodiscard]] std::vector<Detection> decode(const OnnxSession::Output& output, double confidence) const;

    ModelHeader header_;
    Error layoutError_;
    std::int64_t fixedBatch_;
    int threads_;
    std::filesystem::path path_;
    /// Kept until the second session is made.
    mutable std::string bytes_;
    OnnxSession session_;
    mutable std::once_flag oneCoreMade_;
    mutable std::optional<OnnxSession> oneCore_;
    Decoding decoding_;
};

} // namespace boxwright
