#pragma once

#include <filesystem>
#include <optional>

namespace boxwright {

/// How many cores' worth of time this process's cgroup, v1 or v2, and those above it allow. None without a
/// quota. `root` is the folder that holds `proc` and `sys`.
std::optional<double> cpuQuota(const std::filesystem::path& root = "/");

/// How many threads can run at once: the cores that the process may use, but no more than its quota, rounded
/// up. In a container, the standard library and Qt count the host's cores.
int usableCores(const std::filesystem::path& root = "/");

} // namespace boxwright
