#pragma once

#include "core/base/error.h"
#include "core/engine/nn/tensors.h"

#include <filesystem>
#include <fstream>

namespace boxwright {

using Metadata = std::map<std::string, std::string>;

/// Writes atomically: after a crash or a full disk, the old file is still whole. `type` is a floating-point
/// type of 16 or 32 bits.
void writeSafetensors(const std::filesystem::path& path, const NamedTensors& tensors,
                      const Metadata& metadata, at::ScalarType type = at::kFloat);

/// Reads a safetensors file, one tensor at a time. All failures are Errors that name the file.
class SafetensorsReader {
public:
    explicit SafetensorsReader(std::filesystem::path path);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] const Metadata& metadata() const { return metadata_; }
    /// Whether there is a tensor of this name and shape.
    [[nodiscard]] bool has(const std::string& name, at::IntArrayRef shape) const;
    /// Fills each tensor from the one of its name, which must have its shape.
    void readInto(const NamedTensors& tensors);
    /// An Error whose arguments are this file and `detail`.
    [[nodiscard]] Error fault(ErrorCode code, const std::string& detail = {}) const;

private:
    struct Entry {
        std::string type;
        std::vector<std::int64_t> shape;
        std::array<std::uint64_t, 2> offsets{};
    };

    std::filesystem::path path_;
    std::ifstream file_;
    std::uint64_t dataStart_ = 0;
    Metadata metadata_;
    std::map<std::string, Entry> entries_;
};

} // namespace boxwright
