#pragma once

#include "core/base/fingerprint.h"

#include <filesystem>

namespace boxwright {

/// Reads the whole file, which need not be a sound image. Only JPEG files give the time they were taken.
/// Throws Error: FileMissing or FileUnreadable.
Fingerprint fingerprintOf(const std::filesystem::path& path);

/// Of any file. Throws Error: FileMissing or FileUnreadable.
ContentHash hashOf(const std::filesystem::path& path);

} // namespace boxwright
