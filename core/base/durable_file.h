#pragma once

#include <filesystem>
#include <functional>

namespace boxwright {

using WriteBytes = std::function<void(const void* bytes, std::size_t count)>;

/// Replaces a file by what `fill` writes, and returns once that is on the disk. After a crash or a full disk,
/// the old file is still whole. Throws Error(FileUnwritable).
void writeDurably(const std::filesystem::path& path, const std::function<void(const WriteBytes&)>& fill);

} // namespace boxwright
