#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <optional>
#include <span>

namespace boxwright {

/// Keeps decoded pixels in a temporary file. The system holds it in memory while there is some to spare, so
/// reading is as quick as a copy, yet a large data set never makes the process grow. Safe from any thread.
class ImageDiskCache {
public:
    /// Where some bytes lie.
    using Ticket = std::uintmax_t;

    /// Takes at most `maxBytes`, and at most a quarter of the folder's free space. In a folder that
    /// cannot be written, it keeps nothing.
    ImageDiskCache(const std::filesystem::path& folder, std::uintmax_t maxBytes);
    ~ImageDiskCache();

    /// None when there is no room. Nothing is evicted: under shuffling, no image is likelier to come next
    /// than another.
    std::optional<Ticket> put(std::span<const std::uint8_t> bytes);
    /// `bytes` must have the size of what was put. False when the file cannot be read.
    [[nodiscard]] bool get(Ticket ticket, std::span<std::uint8_t> bytes);

private:
    std::filesystem::path path_;
    std::mutex mutex_;
    std::fstream file_;
    std::uintmax_t capacity_ = 0;
    std::uintmax_t used_ = 0;
};

} // namespace boxwright
