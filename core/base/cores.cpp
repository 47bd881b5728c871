#include "core/base/cores.h"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <sstream>
#include <thread>
#include <vector>

#ifdef __linux__
#include <sched.h>
#endif

namespace boxwright {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> split(std::istream&& text, char separator) {
    std::vector<std::string> parts;
    for (std::string part; std::getline(text, part, separator);) {
        parts.push_back(part);
    }
    return parts;
}

bool listsCpu(const std::string& controllers) {
    return (',' + controllers + ',').contains(",cpu,");
}

/// Without a limit, v2 has the word "max" and v1 the number −1.
std::optional<double> quotaOf(const fs::path& group) {
    std::int64_t quota = 0;
    std::int64_t period = 0;
    if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
        std::ifstream(group / "cpu.cfs_quota_us") >> quota;
        std::ifstream(group / "cpu.cfs_period_us") >> period;
    }
    return quota > 0 && period > 0 ? std::optional(static_cast<double>(quota) / static_cast<double>(period))
                                   : std::nullopt;
}

/// The process's cgroup in the v2 hierarchy, or in the v1 hierarchy that has the CPU controller.
std::optional<fs::path> ownGroup(const fs::path& root, bool isV2) {
    // A line is ID:CONTROLLERS:PATH, and v2 names no controllers.
    for (const std::string& line : split(std::ifstream(root / "proc/self/cgroup"), '\n')) {
        const std::size_t first = line.find(':') + 1;
        const std::size_t second = line.find(':', first);
        if (second != std::string::npos &&
            (isV2 ? second == first : listsCpu(line.substr(first, second - first)))) {
            return line.substr(second + 1);
        }
    }
    return std::nullopt;
}

/// The folders of the process's cgroups and of their ancestors, as far as they are mounted.
std::vector<fs::path> groupFolders(const fs::path& root) {
    std::vector<fs::path> folders;
    for (const std::string& line : split(std::ifstream(root / "proc/self/mountinfo"), '\n')) {
        // ID PARENT DEVICE ROOT MOUNT_POINT ... - TYPE SOURCE OPTIONS
        const std::vector<std::string> fields = split(std::istringstream(line), ' ');
        const bool isV2 = line.contains(" - cgroup2 ");
        if (fields.size() < 5 || !(isV2 || (line.contains(" - cgroup ") && listsCpu(fields.back())))) {
            continue;
        }
        folders.push_back(root / fs::path(fields[4]).relative_path());
        // A container often has only its own part of the hierarchy mounted.
        for (const fs::path& name : ownGroup(root, isV2).value_or("").lexically_relative(fields[3])) {
            if (name == "..") {
                break;
            }
            folders.push_back(folders.back() / name);
        }
    }
    return folders;
}

int allowedCores() {
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

} // namespace

std::optional<double> cpuQuota(const fs::path& root) {
    std::optional<double> min;
    for (const fs::path& folder : groupFolders(root)) {
        if (const std::optional<double> quota = quotaOf(folder)) {
            min = std::min(*quota, min.value_or(*quota));
        }
    }
    return min;
}

int usableCores(const fs::path& root) {
    const double cores = allowedCores();
    return static_cast<int>(std::min(cores, std::ceil(cpuQuota(root).value_or(cores))));
}

} // namespace boxwright
