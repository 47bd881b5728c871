#pragma once

#include "core/base/batch.h"

#include <filesystem>
#include <memory>

namespace boxwright {

/// A network in ONNX Runtime, on the CPU, whose first input is [batch, 3, height, width], RGB from 0 to 1.
/// Any number of threads may run it at once. Failures are Errors that name `path`.
class OnnxSession {
public:
    struct Output {
        std::vector<std::int64_t> shape;
        /// Row by row.
        std::vector<float> values;
    };

    /// `bytes` must name no other file; see OnnxFile::selfContainedBytes(). One run uses `threads` cores.
    OnnxSession(const std::string& bytes, std::filesystem::path path, int threads);
    ~OnnxSession();

    /// The first output for these images of one size, which lie back to back.
    [[nodiscard]] Output run(std::span<const std::uint8_t> pixels, Size size) const;

private:
    struct Runtime;

    std::filesystem::path path_;
    std::unique_ptr<Runtime> runtime_;
};

} // namespace boxwright
