#pragma once

#include "core/project/project.h"

namespace boxwright {

/// How an image's upright picture differs from the one that version 0.1.0 showed.
struct Reorientation {
    /// First the axes change places, and then they are reversed.
    bool transposes = false;
    bool reversesX = false;
    bool reversesY = false;
};

/// Keeps the boxes of version 0.1.0 on the objects that they were made for. It rewrites the history of each
/// image that is turned otherwise now, once. `check` gives none for a file that cannot be read yet.
void turnOldBoxes(const Project& project,
                  const std::function<std::optional<Reorientation>(const QString& path)>& check);

} // namespace boxwright
