#include "core/loading/image_disk_cache.h"

#include <algorithm>
#include <random>
#include <string>

namespace boxwright {

ImageDiskCache::ImageDiskCache(const std::filesystem::path& folder, std::uintmax_t maxBytes)
    : path_(folder / ("pixels-" + std::to_string(std::random_device()()) + ".tmp")) {
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    file_.open(path_, std::ios::in | std::ios::out | std::ios::trunc | std::ios::binary);
    if (file_) {
        capacity_ = std::min(maxBytes, std::filesystem::space(folder, ignored).available / 4);
    }
    // Where the system lets an open file be removed, not even a crash leaves it behind.
    std::filesystem::remove(path_, ignored);
}

ImageDiskCache::~ImageDiskCache() {
    file_.close();
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
}

std::optional<ImageDiskCache::Ticket> ImageDiskCache::put(std::span<const std::uint8_t> bytes) {
    const std::scoped_lock lock(mutex_);
    if (used_ + bytes.size() > capacity_) {
        return std::nullopt;
    }
    file_.clear();
    if (!file_.seekp(static_cast<std::streamoff>(used_))
             .write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes))
             .flush()) {
        capacity_ = used_;
        return std::nullopt;
    }
    used_ += bytes.size();
    return used_ - bytes.size();
}

bool ImageDiskCache::get(Ticket ticket, std::span<std::uint8_t> bytes) {
    const std::scoped_lock lock(mutex_);
    file_.clear();
    return file_.seekg(static_cast<std::streamoff>(ticket))
        .read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))
        .good();
}

} // namespace boxwright
