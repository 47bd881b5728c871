#pragma once

#include "core/base/box.h"
#include "core/base/levels.h"

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

namespace boxwright {

/// Keeps decoded pixels in a temporary file. The system holds it in memory while there is some to spare, so
/// reading is as quick as a copy, yet a large data set never makes the process grow. Safe from any thread.
class ImageDiskCache {
public:
    struct Item {
        Size size;
        std::vector<std::uint8_t> bytes;
    };

    /// Takes at most `maxBytes`, and at most a quarter of the folder's free space. In a folder that
    /// cannot be written, it keeps nothing.
    ImageDiskCache(const std::filesystem::path& folder, std::uintmax_t maxBytes);
    ~ImageDiskCache();

    /// Names what a file shows, as it is now, after the work that `treatment` names. None when it is missing.
    static std::optional<std::string> keyOf(const std::filesystem::path& file, const std::string& treatment,
                                            const LevelRule& levels);

    /// False when there is no room. Nothing is evicted: under shuffling, no image is likelier to come next
    /// than another.
    bool put(const std::string& key, Size size, std::span<const std::uint8_t> bytes);
    /// None when it was never put, or the file cannot be read.
    [[nodiscard]] std::optional<Item> get(const std::string& key);
    /// How many were put.
    [[nodiscard]] std::size_t count();

private:
    struct Place {
        std::uintmax_t offset = 0;
        std::size_t length = 0;
        Size size;
    };

    std::unordered_map<std::string, Place> places_;
    std::filesystem::path path_;
    std::mutex mutex_;
    std::fstream file_;
    std::uintmax_t capacity_ = 0;
    std::uintmax_t used_ = 0;
};

} // namespace boxwright
