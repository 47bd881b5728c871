#include "core/loading/image_disk_cache.h"

#include "core/base/error.h"

#include <algorithm>
#include <format>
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

std::optional<std::string> ImageDiskCache::keyOf(const std::filesystem::path& file,
                                                 const std::string& treatment, const LevelRule& levels) {
    std::error_code error;
    const auto time = std::filesystem::last_write_time(file, error).time_since_epoch().count();
    const std::uintmax_t length = std::filesystem::file_size(file, error);
    const Levels range = std::holds_alternative<Levels>(levels) ? std::get<Levels>(levels) : Levels();
    return error ? std::nullopt
                 : std::optional(std::format("{} {} {} {} {} {} {}", time, length, treatment, levels.index(),
                                             range.black, range.white, toUtf8(file)));
}

bool ImageDiskCache::put(const std::string& key, Size size, std::span<const std::uint8_t> bytes) {
    const std::scoped_lock lock(mutex_);
    if (places_.contains(key)) {
        return true;
    }
    if (used_ + bytes.size() > capacity_) {
        return false;
    }
    file_.clear();
    if (!file_.seekp(static_cast<std::streamoff>(used_))
             .write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes))
             .flush()) {
        capacity_ = used_;
        return false;
    }
    places_[key] = {used_, bytes.size(), size};
    used_ += bytes.size();
    return true;
}

std::optional<ImageDiskCache::Item> ImageDiskCache::get(const std::string& key) {
    const std::scoped_lock lock(mutex_);
    const auto place = places_.find(key);
    if (place == places_.end()) {
        return std::nullopt;
    }
    Item item{place->second.size, std::vector<std::uint8_t>(place->second.length)};
    file_.clear();
    file_.seekg(static_cast<std::streamoff>(place->second.offset))
        .read(reinterpret_cast<char*>(item.bytes.data()), std::ssize(item.bytes));
    return file_.good() ? std::optional(std::move(item)) : std::nullopt;
}

std::size_t ImageDiskCache::count() {
    const std::scoped_lock lock(mutex_);
    return places_.size();
}

} // namespace boxwright
