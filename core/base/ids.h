#pragma once

#include <compare>
#include <cstdint>
#include <functional>

namespace boxwright {

/// A permanent id within one project. Real ids start at 1, so a default one means "none".
template <class Tag>
struct Id {
    std::int64_t value = 0;

    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id&) const = default;
};

using ImageId = Id<struct ImageTag>;
using ClassId = Id<struct ClassTag>;
using LabelId = Id<struct LabelTag>;
using RunId = Id<struct RunTag>;
/// Names one changeset, and the state of the project just after it.
using Revision = Id<struct RevisionTag>;

} // namespace boxwright

// NOLINTBEGIN(bugprone-std-namespace-modification): a specialization for our own type is allowed.
template <class Tag>
struct std::hash<boxwright::Id<Tag>> {
    std::size_t operator()(boxwright::Id<Tag> id) const noexcept {
        return std::hash<std::int64_t>{}(id.value);
    }
};
// NOLINTEND(bugprone-std-namespace-modification)
