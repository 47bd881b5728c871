#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace boxwright {

/// The values are stored in project files.
enum class Split { Train = 0, Val = 1, Test = 2 };

inline constexpr std::array allSplits{Split::Train, Split::Val, Split::Test};

/// The name on the command line and in exported files.
constexpr std::string_view splitName(Split split) {
    constexpr std::array<std::string_view, allSplits.size()> names{"train", "val", "test"};
    return names.at(static_cast<std::size_t>(split));
}

constexpr std::optional<Split> splitNamed(std::string_view name) {
    for (const Split split : allSplits) {
        if (splitName(split) == name) {
            return split;
        }
    }
    return std::nullopt;
}

} // namespace boxwright
